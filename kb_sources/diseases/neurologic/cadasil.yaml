# yaml-language-server: $schema=../../schema/disease.json
name: CADASIL
synonyms:
  - cerebral autosomal dominant arteriopathy with subcortical infarcts and leukoencephalopathy
  - NOTCH3 arteriopathy
  - hereditary multi-infarct dementia
mondo: MONDO:0007432
icd10cm: [I67.850]
expected: 0.000003
ages: {"<15": 0.02, 15-44: 1, 45-64: 2.5, 65+: 1}
usual_ages: {from: 32, to: 66}
urgency: routine
course: chronic
causes:
  ischemic-stroke: 0.3
  vascular-dementia: 0.2
risks:
  family-dementia: 12
  family-migraine: 8
  family-similar-illness: 8
  family-stroke: 15
  known-migraine: 8
  prior-stroke: 10
findings:
  anterior-temporal-white-matter: 0.8
  anxiety: 0.15
  apathy: 0.32
  aphasia: 0.12
  ataxia: 0.14
  babinski-sign: 0.17
  basal-ganglia-signal: 0.3
  brainstem-lesion: 0.25
  cerebral-atrophy: 0.25
  cerebral-infarct: 0.3
  cerebral-microbleeds: 0.35
  cognitive-decline: 0.5
  confusion: 0.14
  course-days: 0.1
  course-hours: 0.12
  course-months: 0.7
  course-weeks: 0.08
  depressed-mood: 0.28
  dizziness: 0.18
  dysarthria: 0.25
  dysphagia: 0.1
  executive-dysfunction: 0.42
  facial-weakness: 0.15
  gait-disturbance: 0.32
  hemiparesis: 0.35
  hemisensory-loss: 0.18
  hyperreflexia: 0.25
  leukoencephalopathy: 0.6
  memory-loss: 0.42
  multiple-old-infarcts: 0.65
  nausea: 0.17
  notch3-mutation: 0.95
  paresthesia: 0.22
  personality-change: 0.18
  photophobia: 0.17
  poor-concentration: 0.28
  progressive-course: 0.4
  pseudobulbar-affect: 0.1
  psychomotor-retardation: 0.22
  recurrent-headache: 0.45
  relapsing-deficits: 0.25
  seizure: 0.08
  small-vessel-white-matter-disease: 0.92
  stepwise-decline: 0.15
  throbbing-headache: 0.25
  transient-deficit: 0.3
  urinary-incontinence: 0.15
  visual-aura: 0.35
