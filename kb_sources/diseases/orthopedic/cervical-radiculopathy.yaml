# yaml-language-server: $schema=../../schema/disease.json
name: Cervical radiculopathy
synonyms:
  - pinched nerve in the neck
  - cervical disc herniation
  - cervical nerve root compression
  - herniated cervical disc
  - C6 radiculopathy
  - C7 radiculopathy
icd10cm: [M54.12, M50.1, M47.22]
expected: 0.0009
ages: {"<15": 0.01, 15-44: 0.9, 45-64: 2, 65+: 0.9}
usual_ages: {from: 31, to: 71}
urgency: routine
course: relapsing
risks:
  known-spine-degeneration: 5
  lifting-injury: 4
  neck-trauma: 5
  prior-spine-surgery: 3
  smoking: 1.4
findings:
  arm-pain: 0.85
  arm-radiation: 0.85
  arm-weakness: 0.42
  burning-pain: 0.25
  canal-stenosis: 0.18
  chest-pain: 0.05
  course-days: 0.3
  course-hours: 0.08
  course-months: 0.27
  course-weeks: 0.35
  dermatomal-numbness: 0.48
  disc-degeneration: 0.65
  disc-herniation-on-imaging: 0.62
  distal-paresthesia: 0.42
  emg-denervation: 0.4
  finger-pain: 0.12
  forearm-pain: 0.25
  gradual-onset: 0.35
  hand-clumsiness: 0.14
  hand-numbness: 0.65
  headache: 0.2
  hyporeflexia: 0.42
  insomnia: 0.14
  midline-neck-tenderness: 0.15
  muscle-atrophy: 0.06
  myotomal-weakness: 0.32
  neck-muscle-tenderness: 0.42
  neck-pain: 0.85
  neck-stiffness: 0.28
  nerve-root-compression: 0.82
  nsaid-response: 0.17
  occipital-headache: 0.12
  osteophytes: 0.42
  pain-waking-at-night: 0.28
  paraspinal-tenderness: 0.35
  paresthesia: 0.78
  radicular-pain: 0.88
  reduced-neck-motion: 0.55
  sensory-loss: 0.53
  severe-pain: 0.22
  shoulder-pain: 0.48
  spurling-sign: 0.55
  sudden-onset: 0.22
  symptoms-worse-at-night: 0.2
  ulnar-numbness: 0.1
  upper-back-pain: 0.42
  worse-with-use: 0.32
