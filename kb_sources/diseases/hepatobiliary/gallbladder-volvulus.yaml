# yaml-language-server: $schema=../../schema/disease.json
name: Gallbladder volvulus
synonyms: [gallbladder torsion, torsion of the gallbladder, volvulus of the gallbladder]
icd10cm: [K82.8]
expected: 0.0000005
ages: {"<15": 0.2, 15-44: 0.08, 45-64: 0.2, 65+: 3.5}
usual_ages: {from: 14, to: 95}
sexes: {male: 1, female: 4}
urgency: emergency
course: acute
causes:
  acute-cholecystitis: 0.5
risks:
  frailty: 3
findings:
  abdominal-guarding: 0.35
  anorexia: 0.22
  ascites: 0.22
  bile-duct-dilation: 0.13
  course-days: 0.47
  course-hours: 0.5
  course-months: 0.01
  course-weeks: 0.02
  distended-gallbladder: 0.85
  epigastric-pain: 0.22
  fever: 0.22
  gallbladder-wall-thickening: 0.78
  gallstones: 0.27
  high-crp: 0.62
  kyphosis: 0.2
  leukocytosis: 0.72
  murphy-sign: 0.42
  nausea: 0.58
  palpable-gallbladder: 0.3
  rlq-pain: 0.15
  ruq-pain: 0.8
  ruq-tenderness: 0.78
  severe-abdominal-pain: 0.45
  sudden-abdominal-pain: 0.48
  tachycardia: 0.3
  thin-habitus: 0.32
  twisted-gallbladder: 0.88
  vomiting: 0.58
  whirl-sign: 0.3
