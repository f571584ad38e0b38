# yaml-language-server: $schema=../../schema/disease.json
name: Ovarian hyperstimulation syndrome
synonyms:
  - OHSS
  - ovarian hyperstimulation
  - severe OHSS
  - hyperstimulation of the ovaries
mondo: MONDO:0011972
icd10cm: [N98.1]
expected: 0.000012
ages: {"<15": 0.002, 15-44: 2.5, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 23, to: 40}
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
  adnexal-tenderness: 0.45
  anorexia: 0.35
  ascites: 0.8
  bilateral-multicystic-ovaries: 0.93
  bloating: 0.85
  chest-pain: 0.08
  cough: 0.08
  course-days: 0.72
  course-hours: 0.25
  course-weeks: 0.03
  decreased-breath-sounds: 0.22
  dehydration: 0.3
  diarrhea: 0.16
  dizziness: 0.2
  dyspnea: 0.45
  early-satiety: 0.25
  erythrocytosis: 0.52
  fatigue: 0.3
  fertility-treatment: 0.93
  high-ca-125: 0.5
  high-creatinine: 0.12
  high-crp: 0.45
  high-d-dimer: 0.55
  high-estradiol: 0.85
  high-transaminases: 0.25
  hyperkalemia: 0.14
  hypoalbuminemia: 0.52
  hyponatremia: 0.38
  hypotension: 0.12
  hypoxemia: 0.1
  leg-edema: 0.22
  leukocytosis: 0.6
  low-serum-osmolality: 0.3
  lower-abdominal-pain: 0.68
  nausea: 0.75
  oliguria: 0.32
  orthopnea: 0.12
  pelvic-free-fluid: 0.8
  pelvic-pain: 0.5
  pleural-effusion: 0.28
  positive-pregnancy-test: 0.45
  tachycardia: 0.42
  tachypnea: 0.22
  thrombocytosis: 0.25
  vomiting: 0.48
  weight-gain: 0.58
  hirsutism: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
