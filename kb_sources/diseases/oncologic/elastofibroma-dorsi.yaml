# yaml-language-server: $schema=../../schema/disease.json
name: Elastofibroma dorsi
synonyms: [elastofibroma, subscapular elastofibroma, bilateral elastofibroma]
mondo: MONDO:0016440
icd10cm: [D21.3]
expected: 0.000002
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.8, 65+: 2.3}
usual_ages: {from: 46, to: 81}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  repetitive-strain: 3
findings:
  bland-cytology: 0.6
  cd34-positive: 0.2
  chest-wall-mass: 0.6
  course-months: 0.94
  course-weeks: 0.06
  deep-soft-tissue-mass: 0.75
  elastic-globules: 0.88
  fatty-mass: 0.5
  fdg-avid-lesion: 0.12
  heterogeneous-mass: 0.5
  incidental-presentation: 0.15
  joint-crepitus: 0.3
  mature-adipocytes: 0.6
  mobile-mass: 0.35
  painful-mass: 0.3
  painless-mass: 0.5
  reduced-joint-motion: 0.15
  shoulder-pain: 0.35
  slow-growing-mass: 0.75
  spindle-cells: 0.4
  stiff-shoulder: 0.15
  subscapular-mass: 0.95
  upper-back-pain: 0.35
  vimentin-positive: 0.25
  worse-with-use: 0.35
