# yaml-language-server: $schema=../../schema/disease.json
name: Xanthelasma
synonyms: [xanthelasma palpebrarum, eyelid xanthoma]
icd10cm: [H02.6]
expected: 0.000006
ages: {"<15": 0.01, 15-44: 0.6, 45-64: 1.9, 65+: 1.2}
usual_ages: {from: 32, to: 74}
sexes: {male: 1, female: 1.8}
urgency: routine
course: chronic
risks:
  family-high-cholesterol: 3
  known-diabetes: 1.4
  known-hyperlipidemia: 2.1
  obesity: 1.3
findings:
  corneal-arcus: 0.18
  course-months: 0.95
  course-weeks: 0.05
  enlarging-skin-lesion: 0.32
  facial-rash: 0.15
  foamy-histiocytes: 0.55
  gradual-onset: 0.72
  high-cholesterol: 0.52
  high-triglycerides: 0.25
  incidental-presentation: 0.3
  low-hdl: 0.22
  nonitchy-rash: 0.42
  painless-eyelid-lump: 0.35
  painless-mass: 0.2
  papules: 0.35
  progressive-course: 0.35
  skin-growth: 0.35
  skin-plaques: 0.55
  sun-exposed-site-lesion: 0.15
  very-high-ldl: 0.1
  xanthomas: 0.8
  yellow-eyelid-plaques: 0.94
