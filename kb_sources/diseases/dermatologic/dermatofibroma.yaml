# yaml-language-server: $schema=../../schema/disease.json
name: Dermatofibroma
synonyms:
  - benign fibrous histiocytoma
  - cutaneous fibrous histiocytoma
  - histiocytoma cutis
  - cellular dermatofibroma
mondo: MONDO:0006717
icd10cm: [D23.7, D23.6]
expected: 0.000012
ages: {"<15": 0.15, 15-44: 1.5, 45-64: 1.1, 65+: 0.4}
usual_ages: {from: 19, to: 65}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  known-immunocompromise: 1.5
  shaving: 1.5
  skin-break: 2
findings:
  bland-cytology: 0.8
  cd34-positive: 0.07
  cd68-positive: 0.55
  circumscribed-mass: 0.3
  collagen-trapping: 0.8
  course-months: 0.93
  course-weeks: 0.07
  dimple-sign: 0.7
  enlarging-skin-lesion: 0.15
  firm-skin-nodule: 0.85
  flesh-colored-papules: 0.15
  foamy-histiocytes: 0.2
  gradual-onset: 0.7
  hemosiderin-laden-tissue: 0.15
  hyperkeratosis-histology: 0.6
  incidental-presentation: 0.15
  leg-rash: 0.25
  local-tenderness: 0.15
  mobile-mass: 0.3
  multinucleated-giant-cells: 0.2
  nonitchy-rash: 0.2
  painless-mass: 0.45
  papules: 0.35
  pigmented-lesion: 0.55
  progressive-course: 0.35
  pruritus: 0.15
  skin-nodule: 0.9
  slow-growing-mass: 0.35
  sma-positive: 0.2
  spindle-cells: 0.9
  storiform-pattern: 0.55
  subcutaneous-nodules: 0.2
  uniform-mole: 0.2
  vimentin-positive: 0.85
