# yaml-language-server: $schema=../../schema/disease.json
name: Milia
synonyms: [milium cysts, milk spots]
icd10cm: [L72.0]
expected: 0.000008
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 0.01, to: 62}
urgency: routine
course: chronic
risks:
  sun-damaged-skin: 2
  topical-steroid-use: 2
findings:
  acne: 0.1
  course-days: 0.15
  course-months: 0.48
  course-weeks: 0.35
  facial-rash: 0.78
  flesh-colored-papules: 0.35
  gradual-onset: 0.32
  incidental-presentation: 0.32
  keratin-filled-cyst: 0.45
  milia: 0.94
  newborn: 0.32
  nonitchy-rash: 0.55
  onset-at-birth: 0.15
  painless-eyelid-lump: 0.12
  papules: 0.82
  progressive-course: 0.12
  recurrent-rash: 0.08
  skin-cyst: 0.18
  skin-growth: 0.22
  sun-exposed-site-lesion: 0.35
  truncal-rash: 0.05
