# yaml-language-server: $schema=../../schema/disease.json
name: Chondromyxoid fibroma
synonyms: [chondromyxoid fibroma of bone, fibromyxoid chondroma, juxtacortical chondromyxoid fibroma]
mondo: MONDO:0018447
icd10cm: [D16]
expected: 0.0000003
ages: {"<15": 1.2, 15-44: 1.8, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 8, to: 60}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.38
  bone-destruction: 0.32
  bone-pain: 0.75
  bone-scan-uptake: 0.17
  bony-mass: 0.42
  cartilaginous-tumor-histology: 0.35
  chondroid-matrix: 0.15
  chondromyxoid-stroma: 0.85
  circumscribed-mass: 0.55
  course-days: 0.01
  course-months: 0.89
  course-weeks: 0.1
  eccentric-metaphyseal-lesion: 0.6
  expansile-bone-lesion: 0.65
  foot-pain: 0.18
  heterogeneous-mass: 0.32
  incidental-presentation: 0.1
  knee-pain: 0.22
  limb-swelling: 0.35
  local-tenderness: 0.48
  lytic-bone-lesions: 0.85
  myxoid-stroma: 0.7
  osteoclast-like-giant-cells: 0.5
  pathologic-fracture: 0.04
  reduced-joint-motion: 0.17
  s100-positive: 0.3
  slow-growing-mass: 0.42
  spindle-cells: 0.68
  stellate-cells: 0.78
