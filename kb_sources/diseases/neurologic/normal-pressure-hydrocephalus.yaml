# yaml-language-server: $schema=../../schema/disease.json
name: Normal pressure hydrocephalus
synonyms: [Hakim syndrome, idiopathic normal pressure hydrocephalus, NPH]
mondo: MONDO:0009366
icd10cm: [G91.2]
icd9cm: ["331.5"]
expected: 0.00004
ages: {"<15": 0.001, 15-44: 0.01, 45-64: 0.3, 65+: 5.3}
usual_ages: {from: 63, to: 87}
urgency: routine
course: chronic
broader: hydrocephalus
risks:
  head-trauma: 3
  known-diabetes: 1.5
  known-hypertension: 1.4
  prior-brain-injury: 3
  prior-meningeal-insult: 20
findings:
  apathy: 0.42
  ataxia: 0.17
  babinski-sign: 0.03
  bradykinesia: 0.17
  cerebral-atrophy: 0.03
  cognitive-decline: 0.66
  confusion: 0.17
  course-days: 0.01
  course-months: 0.95
  course-weeks: 0.04
  daytime-sleepiness: 0.03
  depressed-mood: 0.17
  dizziness: 0.1
  executive-dysfunction: 0.42
  fall: 0.28
  fecal-incontinence: 0.03
  flat-affect: 0.03
  frontal-release-signs: 0.03
  functional-impairment: 0.17
  gait-disturbance: 0.95
  getting-lost: 0.03
  gradual-onset: 0.66
  hyperreflexia: 0.17
  leg-weakness: 0.03
  loss-of-independence: 0.17
  magnetic-gait: 0.42
  memory-loss: 0.66
  nocturia: 0.17
  personality-change: 0.17
  poor-concentration: 0.42
  postural-instability: 0.42
  progressive-course: 0.6
  psychomotor-retardation: 0.42
  recurrent-falls: 0.42
  romberg-sign: 0.03
  short-term-memory-loss: 0.42
  shuffling-gait: 0.42
  small-vessel-white-matter-disease: 0.17
  social-withdrawal: 0.03
  spasticity: 0.03
  stooped-posture: 0.03
  tap-test-response: 0.66
  urge-incontinence: 0.42
  urinary-frequency: 0.28
  urinary-incontinence: 0.66
  urinary-urgency: 0.42
  ventriculomegaly: 0.95
  wide-based-gait: 0.66
