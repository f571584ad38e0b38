# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic polyneuropathy
synonyms:
  - diabetic neuropathy
  - diabetic peripheral neuropathy
  - diabetic sensorimotor polyneuropathy
  - painful diabetic neuropathy
mondo: MONDO:0001583
icd10cm: [E11.42, E10.42, E11.40]
expected: 0.0006
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.8, 65+: 2.3}
usual_ages: {from: 39, to: 82}
urgency: routine
course: chronic
broader: peripheral-neuropathy
causes:
  charcot-arthropathy: 0.01
  diabetic-foot-ulcer: 0.1
risks:
  known-hypertension: 1.6
  known-kidney-disease: 2.5
  obesity: 1.6
findings:
  allodynia: 0.22
  areflexia: 0.4
  ataxia: 0.12
  axonal-neuropathy: 0.8
  blurred-vision: 0.12
  burning-pain: 0.48
  callus: 0.18
  constipation: 0.17
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.11
  demyelinating-nerve-conduction: 0.25
  depressed-mood: 0.17
  diabetic-retinopathy: 0.32
  diminished-leg-pulses: 0.15
  dissociated-sensory-loss: 0.22
  distal-paresthesia: 0.88
  distal-weakness: 0.14
  dizziness: 0.14
  dry-skin: 0.22
  early-satiety: 0.08
  erectile-dysfunction: 0.28
  fatigue: 0.2
  foot-pain: 0.48
  foot-ulcer: 0.12
  gabapentinoid-use: 0.25
  gait-disturbance: 0.28
  glycosuria: 0.3
  gradual-onset: 0.62
  hammer-toes: 0.12
  hand-numbness: 0.17
  high-creatinine: 0.2
  high-hba1c: 0.85
  hyperglycemia: 0.72
  hyporeflexia: 0.68
  insomnia: 0.2
  insulin-use: 0.38
  known-diabetes: 0.92
  known-type-1-diabetes: 0.12
  known-type-2-diabetes: 0.72
  leg-numbness: 0.25
  leg-pain: 0.53
  leg-trophic-changes: 0.15
  low-b12: 0.1
  metformin-use: 0.52
  muscle-atrophy: 0.12
  muscle-cramps: 0.2
  nocturia: 0.17
  orthostatic-hypotension: 0.1
  pain-waking-at-night: 0.22
  peripheral-neuropathy: 0.85
  polydipsia: 0.12
  polyuria: 0.14
  poor-wound-healing: 0.1
  progressive-course: 0.42
  proteinuria: 0.28
  recurrent-falls: 0.1
  reduced-sweating: 0.15
  restless-legs: 0.1
  romberg-sign: 0.2
  seconds-long-pain: 0.18
  skin-fissures: 0.12
  symptoms-worse-at-night: 0.42
  thick-discolored-nails: 0.2
  vibration-position-loss: 0.68
