# yaml-language-server: $schema=../../schema/disease.json
name: Normal pressure hydrocephalus
synonyms: [Hakim syndrome, idiopathic normal pressure hydrocephalus, NPH]
mondo: MONDO:0009366
icd10cm: [G91.2]
icd9cm: ["331.5"]
urgency: routine
course: chronic
risks:
  head-trauma: 3
  known-diabetes: 1.5
  known-hypertension: 1.4
  prior-meningeal-insult: 20
findings:
  apathy: 0.5
  ataxia: 0.2
  babinski-sign: 0.025
  bradykinesia: 0.2
  cerebral-atrophy: 0.025
  cognitive-decline: 0.8
  confusion: 0.2
  course-months: 0.985
  daytime-sleepiness: 0.025
  depressed-mood: 0.2
  dizziness: 0.025
  executive-dysfunction: 0.5
  fecal-incontinence: 0.025
  flat-affect: 0.025
  frontal-release-signs: 0.025
  functional-impairment: 0.2
  gait-disturbance: 0.985
  getting-lost: 0.025
  gradual-onset: 0.8
  hyperreflexia: 0.2
  leg-weakness: 0.025
  loss-of-independence: 0.2
  magnetic-gait: 0.5
  memory-loss: 0.8
  nocturia: 0.2
  personality-change: 0.2
  poor-concentration: 0.5
  postural-instability: 0.5
  psychomotor-retardation: 0.5
  recurrent-falls: 0.5
  romberg-sign: 0.025
  short-term-memory-loss: 0.5
  shuffling-gait: 0.5
  small-vessel-white-matter-disease: 0.2
  social-withdrawal: 0.025
  spasticity: 0.025
  stooped-posture: 0.025
  tap-test-response: 0.8
  urinary-frequency: 0.2
  urinary-incontinence: 0.8
  urinary-urgency: 0.5
  ventriculomegaly: 0.985
  wide-based-gait: 0.8
