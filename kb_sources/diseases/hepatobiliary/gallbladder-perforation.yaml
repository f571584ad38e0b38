# yaml-language-server: $schema=../../schema/disease.json
name: Gallbladder perforation
synonyms: [perforated gallbladder, perforated cholecystitis, gallbladder rupture, spontaneous gallbladder perforation]
icd10cm: [K82.2]
expected: 0.000006
ages: {"<15": 0.06, 15-44: 0.3, 45-64: 1.1, 65+: 2.7}
usual_ages: {from: 28, to: 89}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
causes:
  acute-cholecystitis: 0.8
  peritonitis: 0.4
  sepsis: 0.28
risks:
  known-diabetes: 2.5
  known-gallstones: 5
findings:
  abdominal-distension: 0.35
  abdominal-guarding: 0.48
  anorexia: 0.28
  ascites: 0.38
  course-days: 0.6
  course-hours: 0.22
  course-months: 0.03
  course-weeks: 0.15
  diffuse-abdominal-pain: 0.35
  distended-gallbladder: 0.35
  escherichia-coli: 0.17
  fever: 0.55
  gallbladder-wall-defect: 0.9
  gallbladder-wall-thickening: 0.72
  gallstones: 0.7
  high-alkaline-phosphatase: 0.38
  high-crp: 0.82
  high-transaminases: 0.32
  hyperbilirubinemia: 0.38
  hypotension: 0.18
  intra-abdominal-collection: 0.55
  jaundice: 0.17
  leukocytosis: 0.8
  liver-abscess: 0.15
  murphy-sign: 0.38
  nausea: 0.5
  rebound-tenderness: 0.3
  ruq-pain: 0.75
  ruq-tenderness: 0.72
  severe-abdominal-pain: 0.45
  tachycardia: 0.55
  vomiting: 0.48
