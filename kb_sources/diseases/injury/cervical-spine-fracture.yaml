# yaml-language-server: $schema=../../schema/disease.json
name: Cervical spine fracture
synonyms:
  - broken neck
  - C-spine fracture
  - odontoid fracture
  - cervical vertebral fracture
  - cervical fracture-dislocation
icd10cm: [S12]
expected: 0.0003
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 0.9, 65+: 2.8}
usual_ages: {from: 18, to: 89}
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
  abrasions: 0.22
  altered-mental-status: 0.16
  arm-radiation: 0.16
  arm-weakness: 0.2
  atlantoaxial-subluxation: 0.1
  bone-marrow-edema: 0.25
  burst-fracture: 0.2
  cervical-artery-flap: 0.05
  cervical-fracture-seen: 0.95
  cord-compression-on-imaging: 0.15
  course-days: 0.08
  course-hours: 0.9
  course-weeks: 0.02
  dysphagia: 0.06
  facial-trauma: 0.2
  fall: 0.5
  fall-from-height: 0.15
  head-trauma: 0.52
  headache: 0.3
  high-energy-trauma: 0.35
  hyperreflexia: 0.08
  hypotension: 0.06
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
  sensory-loss: 0.17
  severe-pain: 0.32
  shoulder-pain: 0.17
  spinal-cord-lesion: 0.14
  sports-injury: 0.06
  upper-back-pain: 0.14
  urinary-retention: 0.06
