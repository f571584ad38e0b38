# yaml-language-server: $schema=../../schema/disease.json
name: Cervical spine fracture
synonyms:
  - broken neck
  - C-spine fracture
  - odontoid fracture
  - cervical vertebral fracture
  - cervical fracture-dislocation
icd10cm: [S12]
prior: 0.0003
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 0.9, 65+: 2.8}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
causes:
  spinal-cord-injury: 0.18
risks:
  alcohol-binge: 4
  known-osteoporosis: 2.5
  known-rheumatoid-arthritis: 2
  known-spondylitis: 10
findings:
  altered-mental-status: 0.16
  arm-radiation: 0.16
  arm-weakness: 0.2
  atlantoaxial-subluxation: 0.1
  cervical-fracture-seen: 0.95
  cord-compression-on-imaging: 0.15
  course-days: 0.08
  course-hours: 0.9
  course-weeks: 0.02
  dysphagia: 0.06
  fall: 0.5
  fall-from-height: 0.15
  head-trauma: 0.52
  high-energy-trauma: 0.35
  leg-weakness: 0.14
  loss-of-consciousness-after-injury: 0.25
  midline-neck-tenderness: 0.8
  neck-muscle-tenderness: 0.38
  neck-pain: 0.88
  neck-stiffness: 0.25
  neck-trauma: 0.6
  occipital-headache: 0.2
  paresthesia: 0.25
  prevertebral-widening: 0.4
  recent-trauma: 0.95
  reduced-neck-motion: 0.58
  road-accident: 0.4
  scalp-wound: 0.28
  sensory-level: 0.1
  severe-pain: 0.32
  spinal-cord-lesion: 0.14
