# yaml-language-server: $schema=../../schema/disease.json
name: Vascular dementia
synonyms:
  - Binswanger disease
  - multi-infarct dementia
  - vascular cognitive impairment
  - vascular neurocognitive disorder
mondo: MONDO:0004648
icd10cm: [F01]
icd9cm: ["290.4"]
urgency: routine
course: chronic
causes:
  major-depressive-disorder: 0.18
risks:
  heavy-smoking: 1.6
  known-atrial-fibrillation: 2
  known-coronary-disease: 1.6
  known-diabetes: 1.9
  known-hyperlipidemia: 1.3
  known-hypertension: 2
  known-peripheral-arterial-disease: 1.8
  prior-stroke: 13
  smoking: 1.3
findings:
  agitation: 0.025
  agnosia-apraxia: 0.025
  apathy: 0.5
  aphasia: 0.2
  arm-weakness: 0.2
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
  hemiparesis: 0.2
  hemisensory-loss: 0.025
  homonymous-hemianopia: 0.025
  hyperreflexia: 0.2
  irregularly-irregular-pulse: 0.025
  irritability: 0.025
  lack-of-insight: 0.2
  leg-weakness: 0.2
  loss-of-independence: 0.5
  memory-loss: 0.8
  multiple-old-infarcts: 0.8
  personality-change: 0.2
  poor-concentration: 0.5
  postural-instability: 0.2
  pseudobulbar-affect: 0.2
  psychomotor-retardation: 0.5
  recurrent-falls: 0.2
  sensory-loss: 0.025
  short-term-memory-loss: 0.5
  shuffling-gait: 0.025
  small-vessel-white-matter-disease: 0.8
  social-withdrawal: 0.025
  spasticity: 0.025
  stepwise-decline: 0.5
  sudden-onset: 0.2
  transient-deficit: 0.025
  urinary-incontinence: 0.2
  urinary-urgency: 0.2
  ventriculomegaly: 0.025
  wide-based-gait: 0.025
  word-finding-difficulty: 0.025
