# yaml-language-server: $schema=../../schema/disease.json
name: Spondylolisthesis
synonyms:
  - slipped vertebra
  - isthmic spondylolisthesis
  - degenerative spondylolisthesis
  - lumbar spondylolysis
mondo: MONDO:0008475
icd10cm: [M43.1, M43.0, Q76.2]
expected: 0.00015
ages: {"<15": 0.4, 15-44: 0.6, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 14, to: 80}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
causes:
  lumbar-spinal-stenosis: 0.25
risks:
  athlete: 4
  known-spine-degeneration: 5
  prior-spine-surgery: 4
  running-sport: 6
findings:
  back-pain-with-extension: 0.62
  back-stiffness: 0.28
  bilateral-sciatica: 0.12
  buttock-pain: 0.38
  canal-stenosis: 0.38
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.71
  course-weeks: 0.2
  disc-degeneration: 0.58
  disc-herniation-on-imaging: 0.25
  gait-disturbance: 0.15
  gradual-onset: 0.5
  hyperlordosis: 0.22
  hyporeflexia: 0.12
  leg-numbness: 0.25
  leg-pain: 0.45
  leg-radiation: 0.42
  leg-weakness: 0.15
  low-back-pain: 0.92
  mechanical-back-pain: 0.58
  muscle-cramps: 0.15
  nerve-root-compression: 0.4
  neurogenic-claudication: 0.28
  nsaid-response: 0.25
  osteophytes: 0.28
  pain-on-changing-position: 0.3
  paraspinal-tenderness: 0.38
  paresthesia: 0.3
  pars-defect: 0.42
  posterior-thigh-pain: 0.22
  progressive-course: 0.28
  radicular-pain: 0.45
  reduced-spinal-mobility: 0.38
  relief-with-rest: 0.35
  spinal-step: 0.28
  spinal-tenderness: 0.35
  straight-leg-raise: 0.17
  tight-hamstrings: 0.38
  vertebral-slip: 0.93
  worse-standing: 0.32
  worse-with-use: 0.5
