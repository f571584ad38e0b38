# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Dementia
synonyms: [major neurocognitive disorder, senile dementia, mixed dementia]
mondo: MONDO:0001627
icd10cm: [F03]
prior: 0.000065  # its codes mostly count patients of other entries
ages: {"<15": 0.0007, 15-44: 0.0087, 45-64: 0.25, 65+: 3.7}
usual_ages: {from: 62, to: 91}
urgency: routine
course: chronic
risks:
  family-dementia: 2.3
  frailty: 2.1
  known-diabetes: 1.4
  known-down-syndrome: 4.2
  prior-stroke: 1.9
findings:
  aggression: {rate: 0.0747, source: NHAMCS 2016-2021 without 2019, n: 60}  # written as 0.066
  agitation: 0.14
  agnosia-apraxia: 0.15
  amyloid-plaques: 0.32
  anosmia: 0.05
  anxiety: 0.14
  apathy: 0.43
  aphasia: 0.13
  arm-weakness: 0.044
  bradykinesia: 0.093
  cerebral-atrophy: 0.52
  cerebral-microbleeds: 0.12
  cholinesterase-inhibitor-use: 0.11
  cognitive-decline: 0.93
  cogwheel-rigidity: 0.084
  confusion: 0.39
  constipation: 0.052
  course-months: 0.95
  course-weeks: 0.04
  csf-alzheimer-profile: 0.32
  daytime-sleepiness: 0.061
  delusions: 0.14
  depressed-mood: 0.19
  dream-enactment: 0.085
  dysarthria: 0.053
  eeg-slowing: 0.17
  elevated-blood-pressure: {rate: 0.682, source: NHAMCS 2016-2021 without 2019, n: 57}  # written as 0.11
  emotional-lability: 0.074
  executive-dysfunction: 0.65
  fluctuating-cognition: 0.14
  focal-deficit: 0.11
  frontal-release-signs: 0.082
  frontotemporal-atrophy: 0.061
  functional-impairment: 0.17
  gait-disturbance: 0.21
  getting-lost: 0.37
  gradual-onset: 0.66
  hippocampal-atrophy: 0.35
  hyperreflexia: 0.054
  insomnia: 0.14
  irritability: 0.15
  lack-of-insight: 0.31
  leukoencephalopathy: 0.12
  lewy-bodies: 0.098
  loss-of-empathy: 0.045
  loss-of-independence: 0.42
  memory-loss: 0.78
  multiple-old-infarcts: 0.17
  occipital-hypometabolism: 0.075
  persecutory-delusions: 0.094
  personality-change: 0.23
  poor-concentration: 0.42
  postural-instability: 0.085
  progressive-aphasia: 0.062
  progressive-course: 0.63
  psychomotor-retardation: 0.15
  recurrent-falls: 0.12
  repetitive-questioning: 0.24
  short-term-memory-loss: 0.58
  shuffling-gait: 0.065
  small-vessel-white-matter-disease: 0.31
  social-withdrawal: 0.13
  stepwise-decline: 0.11
  sundowning: 0.19
  symmetric-parkinsonism: 0.059
  urinary-incontinence: 0.1
  urinary-urgency: 0.078
  ventriculomegaly: 0.11
  visual-hallucinations: 0.11
  weight-loss: 0.11
  word-finding-difficulty: 0.3
  severe-hypertension: {rate: 0.146, source: NHAMCS 2016-2021 without 2019, n: 57}  # added by counting
