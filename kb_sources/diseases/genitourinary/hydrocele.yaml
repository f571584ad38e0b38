# yaml-language-server: $schema=../../schema/disease.json
name: Hydrocele
synonyms:
  - scrotal hydrocele
  - communicating hydrocele
  - hydrocele testis
  - hydrocele of the cord
mondo: MONDO:0004920
icd10cm: [N43.0, N43.1, N43.2, N43.3, P83.5]
expected: 0.0002
ages: {"<15": 2, 15-44: 0.5, 45-64: 1.1, 65+: 1.5}
usual_ages: {from: 0.05, to: 76}
sex: male
urgency: routine
course: chronic
risks:
  known-hernia: 3
  premature-birth: 2.5
  recent-trauma: 1.5
findings:
  abdominal-hernia: 0.15
  circumscribed-mass: 0.24
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.22
  cystic-mass: 0.15
  fluctuant-swelling: 0.42
  gait-disturbance: 0.05
  gradual-onset: 0.62
  groin-bulge: 0.12
  groin-pain: 0.08
  incidental-presentation: 0.18
  low-back-pain: 0.03
  lump-varies-in-size: 0.25
  mobile-mass: 0.1
  newborn: 0.08
  onset-at-birth: 0.18
  pain-on-sitting: 0.07
  pain-radiating-to-groin: 0.04
  painless-mass: 0.72
  progressive-course: 0.3
  reducible-bulge: 0.06
  scrotal-erythema: 0.03
  scrotal-fluid: 0.85
  scrotal-heaviness: 0.48
  scrotal-swelling: 0.95
  slow-growing-mass: 0.48
  testicular-mass: 0.25
  testicular-pain: 0.17
  transilluminating-mass: 0.88
  worse-late-in-day: 0.14
