# yaml-language-server: $schema=../../schema/disease.json
name: Intramuscular myxoma
synonyms: [cellular myxoma, soft tissue myxoma, juxta-articular myxoma]
icd10cm: [D21.9]
expected: 0.0000006
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.9, 65+: 1.3}
usual_ages: {from: 33, to: 77}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.82
  buttock-pain: 0.07
  cd34-positive: 0.38
  circumscribed-mass: 0.85
  course-months: 0.92
  course-weeks: 0.08
  cystic-mass: 0.52
  deep-soft-tissue-mass: 0.88
  fatty-muscle-replacement: 0.12
  gnas-mutation: 0.2
  ground-glass-bone: 0.07
  heterogeneous-mass: 0.27
  incidental-presentation: 0.15
  leg-pain: 0.15
  limb-swelling: 0.32
  mobile-mass: 0.35
  muscle-edema-mri: 0.22
  myxoid-stroma: 0.95
  neck-mass: 0.07
  painful-mass: 0.24
  painless-mass: 0.68
  periarticular-mass: 0.1
  slow-growing-mass: 0.75
  spindle-cells: 0.75
  stellate-cells: 0.7
  vimentin-positive: 0.32
