# yaml-language-server: $schema=../../schema/disease.json
name: Piriformis syndrome
synonyms: [deep gluteal syndrome, wallet sciatica, piriformis sciatic entrapment]
mondo: MONDO:0043320
icd10cm: [G57.0]
expected: 0.00003
ages: {"<15": 0.03, 15-44: 1.2, 45-64: 1.7, 65+: 0.6}
usual_ages: {from: 26, to: 67}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
findings:
  burning-pain: 0.2
  buttock-pain: 0.95
  course-days: 0.14
  course-hours: 0.03
  course-months: 0.55
  course-weeks: 0.28
  dyspareunia: 0.06
  gait-disturbance: 0.22
  gradual-onset: 0.45
  hip-pain: 0.22
  leg-numbness: 0.35
  leg-radiation: 0.65
  leg-weakness: 0.08
  limited-hip-rotation: 0.35
  local-tenderness: 0.8
  low-back-pain: 0.35
  muscle-tenderness: 0.55
  night-pain: 0.12
  pain-on-passive-stretch: 0.5
  pain-on-sitting: 0.8
  paresthesia: 0.5
  posterior-thigh-pain: 0.7
  radicular-pain: 0.7
  straight-leg-raise: 0.35
  worse-with-use: 0.5
