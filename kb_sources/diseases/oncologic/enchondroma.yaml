# yaml-language-server: $schema=../../schema/disease.json
name: Enchondroma
synonyms: [central chondroma, solitary enchondroma, enchondromatosis, Ollier disease]
icd10cm: [D16]
expected: 0.000015
ages: {"<15": 0.7, 15-44: 1.4, 45-64: 1, 65+: 0.6}
usual_ages: {from: 11, to: 66}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.78
  bone-pain: 0.27
  bone-scan-uptake: 0.45
  bone-tenderness: 0.17
  bony-mass: 0.27
  calcified-mass: 0.42
  cartilaginous-tumor-histology: 0.85
  chondroid-matrix: 0.75
  circumscribed-mass: 0.48
  course-days: 0.08
  course-hours: 0.18
  course-months: 0.5
  course-weeks: 0.12
  expansile-bone-lesion: 0.48
  finger-pain: 0.3
  foot-pain: 0.06
  hand-swelling: 0.3
  hard-fixed-mass: 0.15
  idh-mutation: 0.45
  incidental-presentation: 0.55
  knee-pain: 0.12
  leg-length-difference: 0.04
  leg-pain: 0.1
  limb-deformity: 0.09
  local-tenderness: 0.25
  lytic-bone-lesions: 0.82
  painless-mass: 0.24
  pathologic-fracture: 0.27
  reduced-joint-motion: 0.1
  s100-positive: 0.65
  shoulder-pain: 0.14
  slow-growing-mass: 0.22
