# yaml-language-server: $schema=../../schema/disease.json
name: Dermoid cyst
synonyms: [periorbital dermoid cyst, angular dermoid, congenital dermoid cyst]
icd10cm: [K09.8]
expected: 0.00001
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.15, 65+: 0.05}
usual_ages: {from: 0.2, to: 35}
urgency: routine
course: chronic
findings:
  circumscribed-mass: 0.78
  course-months: 0.92
  course-weeks: 0.07
  cystic-mass: 0.75
  draining-sinus: 0.06
  facial-swelling: 0.12
  fatty-mass: 0.32
  firm-skin-nodule: 0.3
  floor-of-mouth-swelling: 0.06
  gradual-onset: 0.55
  incidental-presentation: 0.15
  keratin-filled-cyst: 0.85
  midline-neck-mass: 0.08
  mobile-mass: 0.52
  nasal-mass: 0.04
  onset-at-birth: 0.42
  orbital-mass: 0.22
  painless-eyelid-lump: 0.32
  painless-mass: 0.88
  proptosis: 0.06
  ptosis: 0.05
  scalp-nodule: 0.12
  skin-cyst: 0.58
  skin-growth: 0.3
  slow-growing-mass: 0.65
  subcutaneous-nodules: 0.52
  sun-exposed-site-lesion: 0.45
  symptoms-since-childhood: 0.38
  unilateral-eyelid-swelling: 0.12
