# yaml-language-server: $schema=../../schema/disease.json
name: Scheuermann disease
synonyms: [Scheuermann kyphosis, juvenile kyphosis]
mondo: MONDO:0008410
icd10cm: [M42.0]
expected: 0.000004
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 11, to: 19}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 1.6
  rapid-growth: 5
  tall-stature: 2
findings:
  back-pain: 0.7
  back-pain-with-extension: 0.18
  back-stiffness: 0.42
  course-months: 0.94
  course-weeks: 0.05
  disc-degeneration: 0.35
  fatigue: 0.12
  gradual-onset: 0.7
  hyperlordosis: 0.5
  incidental-presentation: 0.25
  kyphosis: 0.94
  low-back-pain: 0.25
  mechanical-back-pain: 0.48
  neck-pain: 0.1
  pain-on-sitting: 0.22
  paraspinal-tenderness: 0.25
  progressive-course: 0.35
  reduced-spinal-mobility: 0.52
  relief-with-rest: 0.3
  scoliosis: 0.22
  spinal-tenderness: 0.2
  stooped-posture: 0.6
  tight-hamstrings: 0.5
  upper-back-pain: 0.62
  vertebral-compression-fracture: 0.15
  worse-late-in-day: 0.25
  worse-standing: 0.25
  worse-with-use: 0.38
