# yaml-language-server: $schema=../../schema/disease.json
name: Cervical spondylosis
synonyms:
  - neck arthritis
  - cervical osteoarthritis
  - cervical degenerative disc disease
  - degenerative disease of the cervical spine
mondo: MONDO:0008481
icd10cm: [M47.812, M50.3]
expected: 0.0003
ages: {"<15": 0.003, 15-44: 0.4, 45-64: 1.8, 65+: 2.2}
usual_ages: {from: 39, to: 82}
urgency: routine
course: chronic
causes:
  cervical-radiculopathy: 0.15
  cervical-spondylotic-myelopathy: 0.04
risks:
  known-osteoarthritis: 3
  known-spine-degeneration: 5
  prior-joint-injury: 2
  prior-spine-surgery: 4
  smoking: 1.3
findings:
  arm-pain: 0.2
  arm-radiation: 0.18
  brief-morning-stiffness: 0.25
  canal-stenosis: 0.22
  course-days: 0.09
  course-hours: 0.02
  course-months: 0.7
  course-weeks: 0.19
  disc-degeneration: 0.92
  disc-herniation-on-imaging: 0.32
  dizziness: 0.1
  dysphagia: 0.03
  episodic-course: 0.28
  functional-impairment: 0.15
  gradual-onset: 0.6
  hand-numbness: 0.15
  headache: 0.38
  insomnia: 0.15
  joint-crepitus: 0.25
  midline-neck-tenderness: 0.15
  muscle-cramps: 0.12
  muscle-tenderness: 0.28
  muscle-tension: 0.25
  neck-muscle-tenderness: 0.48
  neck-pain: 0.93
  neck-stiffness: 0.45
  nerve-root-compression: 0.3
  nsaid-response: 0.28
  occipital-headache: 0.3
  osteophytes: 0.75
  pain-waking-at-night: 0.14
  paraspinal-tenderness: 0.35
  paresthesia: 0.2
  progressive-course: 0.3
  reduced-neck-motion: 0.7
  relief-with-rest: 0.25
  shoulder-pain: 0.35
  spurling-sign: 0.1
  upper-back-pain: 0.25
  worse-in-morning: 0.22
  worse-late-in-day: 0.18
  worse-with-use: 0.48
