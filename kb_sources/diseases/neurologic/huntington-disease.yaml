# yaml-language-server: $schema=../../schema/disease.json
name: Huntington disease
synonyms:
  - Huntington's disease
  - Huntington chorea
  - Huntington's chorea
  - hereditary chorea
mondo: MONDO:0007739
icd10cm: [G10]
expected: 0.000015
ages: {"<15": 0.05, 15-44: 1.2, 45-64: 2, 65+: 0.8}
usual_ages: {from: 26, to: 68}
urgency: routine
course: chronic
risks:
  family-dementia: 6
  family-movement-disorder: 600
  family-neurologic-disease: 25
  family-psychiatric-illness: 4
  family-similar-illness: 20
findings:
  abnormal-saccades: 0.52
  aggression: 0.22
  agitation: 0.25
  akathisia: 0.17
  anxiety: 0.28
  apathy: 0.42
  ataxia: 0.2
  basal-ganglia-signal: 0.15
  bradykinesia: 0.22
  caudate-atrophy: 0.78
  cerebral-atrophy: 0.42
  chorea: 0.9
  cognitive-decline: 0.65
  cogwheel-rigidity: 0.14
  compulsions: 0.1
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.04
  delusions: 0.08
  depressed-mood: 0.48
  dysarthria: 0.42
  dysphagia: 0.22
  dystonia: 0.28
  emotional-lability: 0.3
  executive-dysfunction: 0.52
  fatigue: 0.24
  functional-impairment: 0.42
  gait-disturbance: 0.55
  gradual-onset: 0.65
  hand-clumsiness: 0.32
  htt-expansion: 0.95
  hyperreflexia: 0.32
  hypotonia: 0.14
  impulsivity: 0.25
  insomnia: 0.22
  irritability: 0.55
  lack-of-insight: 0.22
  loss-of-independence: 0.28
  memory-loss: 0.45
  myoclonus: 0.07
  obsessions: 0.12
  orofacial-dyskinesia: 0.28
  personality-change: 0.58
  poor-concentration: 0.35
  postural-instability: 0.35
  progressive-course: 0.6
  psychosis: 0.09
  recurrent-falls: 0.28
  seizure: 0.03
  social-withdrawal: 0.25
  suicidal-ideation: 0.15
  suicide-attempt: 0.07
  tics: 0.1
  ventriculomegaly: 0.25
  weight-loss: 0.3
  wide-based-gait: 0.25
  word-finding-difficulty: 0.17
  hallucinations: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  babinski-sign: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  choking-episode: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  increased-appetite: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mutism: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
