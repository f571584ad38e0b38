# yaml-language-server: $schema=../../schema/disease.json
name: Vascular dementia
synonyms:
  - Binswanger disease
  - multi-infarct dementia
  - vascular cognitive impairment
  - vascular neurocognitive disorder
icd9cm: ["290.4"]
findings:
  agitation: 0.025
  agnosia-apraxia: 0.025
  apathy: 0.5
  aphasia: 0.2
  arm-weakness: 0.2
  aspirin-use: 0.2
  ataxia: 0.025
  babinski-sign: 0.2
  carotid-bruit: 0.2
  carotid-stenosis: 0.025
  cerebral-atrophy: 0.5
  cerebral-infarct: 0.2
  cognitive-decline: 0.985
  confusion: 0.5
  course-days: 0.025
  course-months: 0.985
  course-weeks: 0.025
  crying-spells: 0.025
  depressed-mood: 0.2
  dysarthria: 0.2
  dysphagia: 0.025
  elevated-blood-pressure: 0.5
  emotional-lability: 0.2
  executive-dysfunction: 0.8
  facial-weakness: 0.025
  fluctuating-cognition: 0.2
  focal-deficit: 0.5
  frontal-release-signs: 0.2
  functional-impairment: 0.2
  gait-disturbance: 0.5
  generalized-weakness: 0.025
  getting-lost: 0.2
  gradual-onset: 0.2
  heavy-smoking: 0.2
  hemiparesis: 0.2
  hemisensory-loss: 0.025
  homonymous-hemianopia: 0.025
  hyperreflexia: 0.2
  irregularly-irregular-pulse: 0.025
  irritability: 0.025
  known-atrial-fibrillation: 0.2
  known-coronary-disease: 0.2
  known-diabetes: 0.5
  known-hyperlipidemia: 0.5
  known-hypertension: 0.8
  known-peripheral-arterial-disease: 0.025
  known-type-2-diabetes: 0.2
  lack-of-insight: 0.2
  leg-weakness: 0.2
  loss-of-independence: 0.5
  memory-loss: 0.8
  multiple-old-infarcts: 0.8
  personality-change: 0.2
  poor-concentration: 0.5
  postural-instability: 0.2
  prior-myocardial-infarction: 0.2
  prior-stroke: 0.5
  pseudobulbar-affect: 0.2
  psychomotor-retardation: 0.5
  recurrent-falls: 0.2
  sensory-loss: 0.025
  short-term-memory-loss: 0.5
  shuffling-gait: 0.025
  small-vessel-white-matter-disease: 0.8
  smoking: 0.5
  social-withdrawal: 0.025
  spasticity: 0.025
  statin-use: 0.2
  stepwise-decline: 0.5
  sudden-onset: 0.2
  transient-deficit: 0.025
  urinary-incontinence: 0.2
  urinary-urgency: 0.2
  ventriculomegaly: 0.025
  wide-based-gait: 0.025
  word-finding-difficulty: 0.025
