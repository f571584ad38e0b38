# yaml-language-server: $schema=../../schema/disease.json
name: Dermoid cyst
synonyms: [periorbital dermoid cyst, angular dermoid, congenital dermoid cyst]
icd10cm: [D23.9]
expected: 0.00001
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.15, 65+: 0.05}
usual_ages: {from: 0.2, to: 35}
urgency: routine
course: chronic
findings:
  circumscribed-mass: 0.78
  course-months: 0.92
  cystic-mass: 0.75
  fatty-mass: 0.32
  keratin-filled-cyst: 0.85
  midline-neck-mass: 0.12
  mobile-mass: 0.52
  onset-at-birth: 0.42
  orbital-mass: 0.22
  painless-eyelid-lump: 0.32
  painless-mass: 0.88
  skin-cyst: 0.58
  slow-growing-mass: 0.65
  subcutaneous-nodules: 0.52
  symptoms-since-childhood: 0.38
