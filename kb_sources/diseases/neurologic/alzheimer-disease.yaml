# yaml-language-server: $schema=../../schema/disease.json
name: Alzheimer disease
synonyms: [Alzheimer dementia, Alzheimer's disease, dementia of the Alzheimer type]
mondo: MONDO:0004975
icd10cm: [G30]
icd9cm: ["331.0"]
urgency: routine
course: chronic
causes:
  major-depressive-disorder: 0.12
risks:
  family-dementia: 3.5
  family-neurologic-disease: 1.6
  known-diabetes: 1.3
  known-down-syndrome: 15
  known-hypertension: 1.1
findings:
  agitation: 0.2
  agnosia-apraxia: 0.2
  amyloid-plaques: 0.985
  anhedonia: 0.025
  anorexia: 0.025
  anosmia: 0.025
  anxiety: 0.2
  apathy: 0.5
  aphasia: 0.2
  cerebral-atrophy: 0.8
  cognitive-decline: 0.985
  confusion: 0.5
  course-months: 0.985
  delusions: 0.2
  depressed-mood: 0.2
  emotional-lability: 0.025
  executive-dysfunction: 0.8
  flat-affect: 0.025
  frontal-release-signs: 0.025
  functional-impairment: 0.2
  gait-disturbance: 0.025
  getting-lost: 0.8
  gradual-onset: 0.985
  hallucinations: 0.025
  hippocampal-atrophy: 0.8
  insomnia: 0.2
  irritability: 0.2
  known-dementia: 0.025
  lack-of-insight: 0.5
  loss-of-independence: 0.5
  memory-loss: 0.985
  myoclonus: 0.025
  nursing-home: 0.025
  personality-change: 0.2
  poor-concentration: 0.5
  poor-diet: 0.025
  recurrent-falls: 0.025
  seizure: 0.025
  short-term-memory-loss: 0.8
  small-vessel-white-matter-disease: 0.2
  social-withdrawal: 0.2
  urinary-incontinence: 0.025
  ventriculomegaly: 0.2
  visual-hallucinations: 0.025
  weight-loss: 0.2
  word-finding-difficulty: 0.5
  worse-late-in-day: 0.025
