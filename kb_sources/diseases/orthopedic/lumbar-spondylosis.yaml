# yaml-language-server: $schema=../../schema/disease.json
name: Lumbar spondylosis
synonyms: [degenerative disc disease, lumbar degenerative disc disease, facet joint syndrome, lumbar facet arthropathy, discogenic low back pain, osteoarthritis of the lumbar spine]
icd10cm: [M47.816, M51.36]
expected: 0.0005
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 2}
usual_ages: {from: 36, to: 84}
urgency: routine
course: chronic
broader: mechanical-low-back-pain
risks:
  known-osteoarthritis: 2.5
  known-spine-degeneration: 6
  obesity: 1.5
  prior-spine-surgery: 3
  smoking: 1.3
findings:
  back-pain-with-extension: 0.45
  back-stiffness: 0.55
  better-with-activity: 0.18
  brief-morning-stiffness: 0.35
  buttock-pain: 0.3
  canal-stenosis: 0.18
  course-days: 0.05
  course-months: 0.8
  course-weeks: 0.15
  disc-degeneration: 0.92
  disc-herniation-on-imaging: 0.3
  episodic-course: 0.35
  functional-impairment: 0.25
  gait-disturbance: 0.12
  gradual-onset: 0.65
  groin-pain: 0.05
  hip-pain: 0.15
  insomnia: 0.15
  joint-crepitus: 0.08
  leg-pain: 0.25
  leg-radiation: 0.15
  low-back-pain: 0.95
  mechanical-back-pain: 0.65
  muscle-cramps: 0.15
  muscle-tenderness: 0.22
  night-pain: 0.12
  nsaid-response: 0.35
  osteophytes: 0.6
  pain-on-changing-position: 0.35
  pain-on-sitting: 0.22
  pain-with-cough-or-sitting: 0.25
  paraspinal-tenderness: 0.45
  paresthesia: 0.1
  posterior-thigh-pain: 0.15
  progressive-course: 0.32
  reduced-spinal-mobility: 0.5
  relief-with-rest: 0.45
  sacroiliac-tenderness: 0.15
  scoliosis: 0.1
  severe-pain: 0.1
  spinal-tenderness: 0.2
  tight-hamstrings: 0.15
  vertebral-slip: 0.1
  worse-in-morning: 0.28
  worse-late-in-day: 0.18
  worse-standing: 0.35
  worse-with-use: 0.5
