# yaml-language-server: $schema=../../schema/disease.json
name: Progressive multifocal leukoencephalopathy
synonyms:
  - PML
  - JC virus encephalopathy
  - JC virus leukoencephalopathy
mondo: MONDO:0016318
icd10cm: [A81.2]
expected: 0.000004
ages: {"<15": 0.03, 15-44: 1, 45-64: 1.5, 65+: 1.1}
usual_ages: {from: 29, to: 76}
urgency: urgent
course: chronic
risks:
  b-cell-depleting-therapy: 100
  chemotherapy: 4
  immunosuppressant-use: 7
  known-blood-cancer: 18
  known-hiv: 80
  known-immunocompromise: 14
  known-multiple-sclerosis: 15
  prior-transplant: 7
findings:
  agnosia-apraxia: 0.15
  apathy: 0.12
  aphasia: 0.28
  arm-weakness: 0.32
  ataxia: 0.38
  babinski-sign: 0.22
  brainstem-lesion: 0.18
  cognitive-decline: 0.5
  confusion: 0.35
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.31
  course-weeks: 0.58
  csf-high-protein: 0.32
  diplopia: 0.1
  dizziness: 0.14
  dysarthria: 0.33
  dysphagia: 0.12
  eeg-slowing: 0.35
  facial-weakness: 0.18
  fatigue: 0.15
  fluffy-white-matter-lesions: 0.35
  focal-deficit: 0.8
  gait-disturbance: 0.48
  hand-clumsiness: 0.22
  headache: 0.12
  hemiparesis: 0.48
  hemisensory-loss: 0.15
  hiv-test: 0.35
  homonymous-hemianopia: 0.25
  hyperreflexia: 0.28
  jc-virus: 0.88
  leg-weakness: 0.25
  lethargy: 0.1
  leukoencephalopathy: 0.72
  low-cd4-count: 0.58
  lymphopenia: 0.55
  memory-loss: 0.28
  multiple-brain-lesions: 0.58
  nystagmus: 0.1
  personality-change: 0.25
  progressive-course: 0.8
  recurrent-falls: 0.12
  restricted-diffusion: 0.3
  seizure: 0.16
  subcortical-u-fiber-lesions: 0.8
  visual-disturbance: 0.33
  word-finding-difficulty: 0.18
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
