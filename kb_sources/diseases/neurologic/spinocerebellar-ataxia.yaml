# yaml-language-server: $schema=../../schema/disease.json
name: Spinocerebellar ataxia
synonyms:
  - autosomal dominant cerebellar ataxia
  - Machado-Joseph disease
  - spinocerebellar ataxia type 3
  - spinocerebellar degeneration
  - hereditary cerebellar ataxia
mondo: MONDO:0020380
icd10cm: [G11.2, G11.8]
prior: 0.000006
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.8, 65+: 0.9}
urgency: routine
course: chronic
risks:
  family-movement-disorder: 600
  family-neurologic-disease: 25
  family-similar-illness: 30
findings:
  abnormal-saccades: 0.52
  ataxia: 0.95
  ataxin-expansion: 0.78
  axonal-neuropathy: 0.32
  babinski-sign: 0.22
  bradykinesia: 0.12
  central-nystagmus: 0.38
  cerebellar-atrophy: 0.88
  cognitive-decline: 0.18
  course-months: 0.95
  course-weeks: 0.02
  diplopia: 0.25
  dizziness: 0.2
  dysarthria: 0.8
  dysphagia: 0.35
  dystonia: 0.12
  gait-disturbance: 0.93
  gradual-onset: 0.7
  hand-clumsiness: 0.48
  hot-cross-bun-sign: 0.15
  hyperreflexia: 0.4
  hyporeflexia: 0.22
  intention-tremor: 0.42
  muscle-cramps: 0.22
  nystagmus: 0.58
  ophthalmoplegia: 0.22
  peripheral-neuropathy: 0.22
  progressive-course: 0.7
  recurrent-falls: 0.42
  spasticity: 0.22
  truncal-ataxia: 0.32
  urinary-urgency: 0.15
  vibration-position-loss: 0.28
  wide-based-gait: 0.62
