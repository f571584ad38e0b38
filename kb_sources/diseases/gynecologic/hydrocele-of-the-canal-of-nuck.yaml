# yaml-language-server: $schema=../../schema/disease.json
name: Hydrocele of the canal of Nuck
synonyms: [cyst of the canal of Nuck, Nuck cyst, female hydrocele]
icd10cm: [N94.89]
expected: 0.0000007
ages: {"<15": 1.2, 15-44: 1.8, 45-64: 0.6, 65+: 0.12}
usual_ages: {from: 2, to: 56}
urgency: routine
course: chronic
sex: female
findings:
  bland-cytology: 0.18
  calretinin-positive: 0.12
  catamenial-symptoms: 0.1
  chronic-inflammatory-infiltrate: 0.15
  circumscribed-mass: 0.55
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.2
  cystic-mass: 0.9
  ectopic-endometrial-tissue: 0.12
  fluctuant-swelling: 0.35
  groin-bulge: 0.92
  groin-pain: 0.45
  inguinal-cyst: 0.9
  irreducible-bulge: 0.62
  local-tenderness: 0.28
  lower-abdominal-pain: 0.12
  lump-varies-in-size: 0.25
  mobile-mass: 0.27
  painful-mass: 0.35
  painless-mass: 0.5
  reducible-bulge: 0.15
  slow-growing-mass: 0.48
  transilluminating-mass: 0.22
  vulvar-mass: 0.22
  worse-standing: 0.13
