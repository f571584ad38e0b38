# yaml-language-server: $schema=../../schema/disease.json
name: Orchitis
synonyms:
  - viral orchitis
  - mumps orchitis
  - testicular infection
  - inflamed testicle
mondo: MONDO:0006882
icd10cm: [N45.2, B26.0]
expected: 0.00015
ages: {"<15": 0.6, 15-44: 1.6, 45-64: 0.9, 65+: 0.7}
usual_ages: {from: 12, to: 68}
sex: male
urgency: urgent
course: acute
risks:
  high-risk-sex: 3
  recent-viral-illness: 5
  recurrent-urinary-infections: 2
  sick-contact: 2
  unvaccinated: 8
findings:
  abnormal-semen-analysis: 0.35
  anorexia: 0.2
  bacteriuria: 0.15
  bilateral-parotid-swelling: 0.18
  chills: 0.35
  course-days: 0.6
  course-hours: 0.33
  course-months: 0.01
  course-weeks: 0.06
  dysuria: 0.17
  epididymal-swelling: 0.35
  escherichia-coli: 0.1
  fatigue: 0.35
  fever: 0.62
  gradual-onset: 0.4
  groin-pain: 0.27
  headache: 0.27
  high-crp: 0.72
  high-esr: 0.5
  high-fever: 0.2
  high-pancreatic-enzymes: 0.14
  leukocytosis: 0.42
  local-tenderness: 0.6
  lower-abdominal-pain: 0.17
  malaise: 0.5
  mumps-test: 0.27
  myalgia: 0.3
  nausea: 0.28
  pain-radiating-to-groin: 0.15
  painful-mass: 0.18
  parotid-enlargement: 0.28
  prehn-sign: 0.3
  pyuria: 0.22
  scrotal-erythema: 0.6
  scrotal-fluid: 0.42
  scrotal-heaviness: 0.35
  scrotal-swelling: 0.9
  severe-pain: 0.35
  skin-tenderness: 0.3
  skin-warmth: 0.42
  sudden-testicular-pain: 0.28
  sweating: 0.11
  tachycardia: 0.27
  testicular-flow-increased: 0.88
  testicular-mass: 0.14
  testicular-pain: 0.95
  urinary-frequency: 0.12
  vomiting: 0.13
  worse-with-use: 0.25
