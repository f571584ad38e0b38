# yaml-language-server: $schema=../../schema/disease.json
name: Lumbar spinal stenosis
synonyms:
  - spinal stenosis
  - lumbar canal stenosis
  - degenerative lumbar stenosis
  - lumbar stenosis with neurogenic claudication
mondo: MONDO:0044753
icd10cm: [M48.06]
expected: 0.0006
ages: {"<15": 0.002, 15-44: 0.1, 45-64: 1.2, 65+: 4.5}
usual_ages: {from: 52, to: 85}
urgency: routine
course: chronic
risks:
  known-osteoarthritis: 3
  known-spine-degeneration: 8
  obesity: 1.4
  prior-spine-surgery: 4
findings:
  back-pain-with-extension: 0.52
  back-stiffness: 0.22
  bilateral-sciatica: 0.42
  buttock-pain: 0.52
  calf-pain: 0.22
  canal-stenosis: 0.95
  cauda-compression-on-imaging: 0.17
  claudication: 0.35
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.83
  course-weeks: 0.12
  dermatomal-numbness: 0.22
  disc-degeneration: 0.85
  disc-herniation-on-imaging: 0.45
  distal-paresthesia: 0.42
  emg-denervation: 0.25
  exercise-intolerance: 0.35
  exertional-symptoms: 0.4
  foot-drop: 0.04
  functional-impairment: 0.22
  gait-disturbance: 0.42
  gradual-onset: 0.62
  hip-pain: 0.17
  hyporeflexia: 0.42
  leg-heaviness: 0.35
  leg-numbness: 0.52
  leg-pain: 0.82
  leg-radiation: 0.52
  leg-weakness: 0.38
  low-back-pain: 0.82
  muscle-cramps: 0.22
  myotomal-weakness: 0.14
  nerve-root-compression: 0.55
  neurogenic-claudication: 0.8
  osteophytes: 0.45
  pain-relieved-leaning-forward: 0.58
  paraspinal-tenderness: 0.2
  paresthesia: 0.6
  posterior-thigh-pain: 0.3
  progressive-course: 0.42
  recurrent-falls: 0.09
  reduced-spinal-mobility: 0.35
  relief-with-rest: 0.42
  romberg-sign: 0.12
  scoliosis: 0.12
  sensory-loss: 0.4
  stooped-posture: 0.25
  straight-leg-raise: 0.12
  urinary-incontinence: 0.05
  urinary-urgency: 0.08
  vertebral-slip: 0.25
  vibration-position-loss: 0.15
  weak-push-off: 0.06
  wide-based-gait: 0.18
  worse-standing: 0.52
