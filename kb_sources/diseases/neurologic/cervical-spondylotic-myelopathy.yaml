# yaml-language-server: $schema=../../schema/disease.json
name: Cervical spondylotic myelopathy
synonyms:
  - degenerative cervical myelopathy
  - cervical myelopathy
  - cervical spinal stenosis with myelopathy
  - compressive cervical myelopathy
icd10cm: [M47.12, M50.0]
expected: 0.00015
ages: {"<15": 0.005, 15-44: 0.3, 45-64: 1.8, 65+: 3}
usual_ages: {from: 41, to: 82}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
causes:
  cervical-radiculopathy: 0.3
risks:
  known-rheumatoid-arthritis: 2
  known-spine-degeneration: 8
findings:
  arm-pain: 0.32
  arm-radiation: 0.32
  arm-weakness: 0.58
  ataxia: 0.25
  babinski-sign: 0.4
  burning-pain: 0.14
  canal-stenosis: 0.82
  constipation: 0.12
  cord-compression-on-imaging: 0.93
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.82
  course-weeks: 0.13
  delayed-evoked-potentials: 0.25
  dermatomal-numbness: 0.2
  disc-degeneration: 0.82
  disc-herniation-on-imaging: 0.55
  distal-paresthesia: 0.72
  gait-disturbance: 0.72
  gradual-onset: 0.65
  hand-clumsiness: 0.65
  hand-numbness: 0.4
  hyperreflexia: 0.82
  inducible-clonus: 0.2
  leg-heaviness: 0.2
  leg-numbness: 0.22
  leg-weakness: 0.45
  lhermitte-sign: 0.18
  muscle-atrophy: 0.22
  muscle-cramps: 0.12
  neck-pain: 0.58
  neck-stiffness: 0.25
  nerve-root-compression: 0.4
  occipital-headache: 0.12
  osteophytes: 0.55
  progressive-course: 0.55
  recurrent-falls: 0.22
  reduced-neck-motion: 0.35
  romberg-sign: 0.25
  sensory-level: 0.15
  sensory-loss: 0.48
  shoulder-pain: 0.18
  spastic-gait: 0.28
  spasticity: 0.42
  sphincter-dysfunction: 0.12
  spinal-cord-lesion: 0.6
  spurling-sign: 0.17
  symmetric-limb-weakness: 0.3
  urinary-frequency: 0.18
  urinary-incontinence: 0.12
  urinary-retention: 0.06
  urinary-urgency: 0.25
  vibration-position-loss: 0.3
  wide-based-gait: 0.22
