# yaml-language-server: $schema=../../schema/disease.json
name: Progressive supranuclear palsy
synonyms:
  - PSP
  - Steele-Richardson-Olszewski syndrome
  - Richardson syndrome
mondo: MONDO:0019037
icd10cm: [G23.1]
expected: 0.00001
ages: {"<15": 0.001, 15-44: 0.01, 45-64: 0.8, 65+: 5}
usual_ages: {from: 56, to: 81}
urgency: routine
course: chronic
broader: parkinsonism
findings:
  abnormal-saccades: 0.62
  agnosia-apraxia: 0.15
  apathy: 0.48
  axial-rigidity: 0.62
  babinski-sign: 0.17
  blepharospasm: 0.15
  blurred-vision: 0.25
  bradykinesia: 0.78
  cerebral-atrophy: 0.32
  cognitive-decline: 0.52
  cogwheel-rigidity: 0.45
  constipation: 0.3
  cough-with-swallowing: 0.3
  course-months: 0.95
  course-weeks: 0.03
  depressed-mood: 0.25
  diplopia: 0.2
  dizziness: 0.22
  drooling: 0.22
  dry-eyes: 0.2
  dysarthria: 0.65
  dysphagia: 0.48
  executive-dysfunction: 0.5
  fatigue: 0.35
  frontal-release-signs: 0.28
  gait-disturbance: 0.88
  gradual-onset: 0.62
  hyperreflexia: 0.3
  hypophonia: 0.25
  impulsivity: 0.18
  insomnia: 0.3
  irritability: 0.22
  lewy-bodies: 0.4
  loss-of-independence: 0.38
  magnetic-gait: 0.2
  masked-facies: 0.52
  memory-loss: 0.35
  micrographia: 0.35
  midbrain-atrophy: 0.75
  neck-stiffness: 0.4
  neck-twisting: 0.14
  personality-change: 0.38
  photophobia: 0.14
  poor-levodopa-response: 0.58
  postural-instability: 0.85
  progressive-course: 0.62
  pseudobulbar-affect: 0.22
  psychomotor-retardation: 0.28
  recurrent-falls: 0.85
  resting-tremor: 0.07
  shuffling-gait: 0.28
  social-withdrawal: 0.28
  symmetric-parkinsonism: 0.42
  upgaze-palsy: 0.42
  urinary-incontinence: 0.22
  urinary-urgency: 0.3
  ventriculomegaly: 0.2
  vertical-gaze-palsy: 0.8
  weight-loss: 0.17
  wide-based-gait: 0.22
  word-finding-difficulty: 0.25
  aphasia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  speech-delay: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
