# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian hyperstimulation syndrome
synonyms:
  - OHSS
  - ovarian hyperstimulation
  - severe OHSS
  - hyperstimulation of the ovaries
mondo: MONDO:0011972
icd10cm: [N98.1]
prior: 0.000012
ages: {"<15": 0.002, 15-44: 2.5, 45-64: 0.03, 65+: 0.001}
sex: female
urgency: urgent
course: acute
causes:
  deep-vein-thrombosis: 0.02
  ovarian-torsion: 0.02
  prerenal-acute-kidney-injury: 0.08
risks:
  infertility: 2
  known-polycystic-ovaries: 4
  pregnancy: 3
  underweight: 2
findings:
  abdominal-distension: 0.9
  abdominal-pain: 0.88
  abdominal-tenderness: 0.55
  adnexal-mass: 0.93
  ascites: 0.8
  bilateral-multicystic-ovaries: 0.93
  bloating: 0.85
  course-days: 0.72
  course-hours: 0.25
  course-weeks: 0.03
  dehydration: 0.3
  diarrhea: 0.16
  dyspnea: 0.45
  early-satiety: 0.25
  erythrocytosis: 0.52
  fertility-treatment: 0.93
  high-ca-125: 0.5
  high-creatinine: 0.12
  high-estradiol: 0.85
  high-transaminases: 0.25
  hyperkalemia: 0.14
  hypoalbuminemia: 0.52
  hyponatremia: 0.38
  hypotension: 0.12
  leg-edema: 0.22
  leukocytosis: 0.6
  lower-abdominal-pain: 0.68
  nausea: 0.75
  oliguria: 0.32
  pelvic-free-fluid: 0.8
  pleural-effusion: 0.28
  positive-pregnancy-test: 0.45
  tachycardia: 0.42
  vomiting: 0.48
  weight-gain: 0.58
