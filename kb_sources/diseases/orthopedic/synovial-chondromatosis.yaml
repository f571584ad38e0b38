# yaml-language-server: $schema=../../schema/disease.json
name: Synovial chondromatosis
synonyms: [synovial osteochondromatosis, Reichel syndrome, primary synovial chondromatosis]
mondo: MONDO:0006438
icd10cm: [M67.8]
expected: 0.000003
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 22, to: 67}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  bland-cytology: 0.35
  calcified-mass: 0.4
  cartilaginous-tumor-histology: 0.6
  chondroid-matrix: 0.55
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  elbow-pain: 0.1
  gait-disturbance: 0.25
  gradual-onset: 0.6
  hip-pain: 0.22
  jaw-pain: 0.1
  joint-crepitus: 0.35
  joint-effusion: 0.55
  joint-erosions: 0.22
  joint-pain: 0.88
  joint-stiffness: 0.45
  joint-swelling: 0.7
  joint-tenderness: 0.35
  knee-locking: 0.35
  knee-pain: 0.45
  knee-swelling: 0.35
  loose-cartilage-bodies: 0.92
  mechanical-joint-pain: 0.55
  osteochondral-fragment: 0.5
  osteophytes: 0.22
  periarticular-mass: 0.35
  reduced-joint-motion: 0.7
  shoulder-pain: 0.1
  soft-tissue-calcification: 0.55
