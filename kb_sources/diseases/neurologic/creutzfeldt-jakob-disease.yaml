# yaml-language-server: $schema=../../schema/disease.json
name: Creutzfeldt-Jakob disease
synonyms:
  - CJD
  - sporadic Creutzfeldt-Jakob disease
  - prion disease
  - subacute spongiform encephalopathy
  - variant CJD
mondo: MONDO:0005357
icd10cm: [A81.0]
expected: 0.000004
ages: {"<15": 0.005, 15-44: 0.1, 45-64: 1.5, 65+: 3.5}
usual_ages: {from: 48, to: 81}
urgency: urgent
course: chronic
findings:
  agitation: 0.22
  agnosia-apraxia: 0.22
  anxiety: 0.18
  apathy: 0.25
  aphasia: 0.32
  ataxia: 0.62
  babinski-sign: 0.22
  basal-ganglia-signal: 0.62
  blurred-vision: 0.17
  bradykinesia: 0.22
  cerebral-atrophy: 0.25
  chorea: 0.08
  cogwheel-rigidity: 0.32
  confusion: 0.55
  cortical-blindness: 0.1
  cortical-ribboning: 0.82
  course-days: 0.03
  course-months: 0.55
  course-weeks: 0.42
  csf-high-protein: 0.28
  csf-prion-markers: 0.88
  delusions: 0.14
  depressed-mood: 0.18
  diplopia: 0.1
  dizziness: 0.22
  dysarthria: 0.3
  dysphagia: 0.2
  dystonia: 0.1
  eeg-periodic-complexes: 0.58
  eeg-slowing: 0.7
  exaggerated-startle: 0.3
  executive-dysfunction: 0.5
  fatigue: 0.22
  frontal-release-signs: 0.18
  gait-disturbance: 0.68
  getting-lost: 0.25
  hand-clumsiness: 0.22
  headache: 0.1
  high-nse: 0.3
  hyperreflexia: 0.35
  insomnia: 0.25
  irritability: 0.22
  lethargy: 0.22
  loss-of-independence: 0.48
  memory-loss: 0.72
  mutism: 0.28
  myoclonus: 0.68
  nystagmus: 0.17
  paresthesia: 0.1
  personality-change: 0.52
  poor-concentration: 0.35
  rapid-cognitive-decline: 0.88
  rapid-progression: 0.65
  recurrent-falls: 0.3
  seizure: 0.08
  social-withdrawal: 0.17
  spasticity: 0.17
  spongiform-change: 0.6
  thalamic-signal: 0.18
  tremor: 0.18
  unable-to-walk: 0.3
  urinary-incontinence: 0.25
  visual-disturbance: 0.35
  visual-hallucinations: 0.2
  weight-loss: 0.18
  wide-based-gait: 0.28
  word-finding-difficulty: 0.3
