# yaml-language-server: $schema=../../schema/disease.json
name: Chondroblastoma
synonyms: [Codman tumor, epiphyseal chondroblastoma, benign chondroblastoma]
mondo: MONDO:0004997
icd10cm: [D16]
expected: 0.000001
ages: {"<15": 1.5, 15-44: 2, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 10, to: 35}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  bone-marrow-edema: 0.7
  bone-pain: 0.8
  bone-scan-uptake: 0.5
  cartilaginous-tumor-histology: 0.6
  chicken-wire-calcification: 0.8
  chondroid-matrix: 0.5
  circumscribed-mass: 0.5
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  dog1-kit-positive: 0.5
  eccentric-metaphyseal-lesion: 0.3
  epiphyseal-lytic-lesion: 0.85
  expansile-bone-lesion: 0.35
  fluid-fluid-levels: 0.2
  gait-disturbance: 0.35
  hip-pain: 0.2
  joint-effusion: 0.35
  joint-pain: 0.7
  joint-stiffness: 0.25
  joint-swelling: 0.35
  knee-pain: 0.35
  local-tenderness: 0.7
  muscle-atrophy: 0.12
  night-pain: 0.2
  osteoclast-like-giant-cells: 0.85
  pathologic-fracture: 0.04
  periosteal-reaction: 0.2
  reduced-joint-motion: 0.5
  s100-positive: 0.8
  shoulder-pain: 0.2
  vimentin-positive: 0.35
