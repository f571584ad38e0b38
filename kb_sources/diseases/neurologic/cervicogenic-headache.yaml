# yaml-language-server: $schema=../../schema/disease.json
name: Cervicogenic headache
synonyms: [cervical headache, neck-related headache]
icd10cm: [G44.86]
expected: 0.00012
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1.4, 65+: 0.8}
usual_ages: {from: 22, to: 72}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
risks:
  known-spine-degeneration: 3
  neck-trauma: 5
  rear-end-collision: 4
  sedentary: 1.4
findings:
  arm-radiation: 0.15
  course-days: 0.12
  course-months: 0.58
  course-weeks: 0.3
  disc-degeneration: 0.35
  dizziness: 0.2
  frontal-headache: 0.22
  headache: 0.95
  nausea: 0.12
  neck-muscle-tenderness: 0.68
  neck-pain: 0.88
  occipital-headache: 0.72
  periorbital-headache: 0.18
  photophobia: 0.1
  recurrent-headache: 0.5
  reduced-neck-motion: 0.7
  shoulder-pain: 0.35
  unilateral-headache: 0.65
