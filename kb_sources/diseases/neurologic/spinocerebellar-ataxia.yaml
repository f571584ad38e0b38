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
expected: 0.000006
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.8, 65+: 0.9}
usual_ages: {from: 18, to: 65}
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
  chorea: 0.05
  cognitive-decline: 0.18
  cogwheel-rigidity: 0.1
  cough-with-swallowing: 0.22
  course-months: 0.95
  course-weeks: 0.02
  depressed-mood: 0.22
  diplopia: 0.25
  dizziness: 0.2
  dream-enactment: 0.17
  dysarthria: 0.8
  dysphagia: 0.35
  dystonia: 0.12
  fasciculations: 0.14
  fatigue: 0.35
  gait-disturbance: 0.93
  gradual-onset: 0.7
  gradual-vision-loss: 0.06
  hand-clumsiness: 0.48
  head-tremor: 0.12
  hot-cross-bun-sign: 0.15
  hyperreflexia: 0.4
  hyporeflexia: 0.22
  hypotonia: 0.2
  intention-tremor: 0.42
  muscle-atrophy: 0.17
  muscle-cramps: 0.22
  myoclonus: 0.06
  nystagmus: 0.58
  ophthalmoplegia: 0.22
  oscillopsia: 0.14
  peripheral-neuropathy: 0.22
  postural-instability: 0.55
  postural-tremor: 0.2
  progressive-course: 0.7
  recurrent-falls: 0.42
  restless-legs: 0.15
  romberg-sign: 0.22
  spasticity: 0.22
  tongue-fasciculations: 0.12
  truncal-ataxia: 0.32
  unable-to-walk: 0.14
  upgaze-palsy: 0.17
  urinary-urgency: 0.15
  vertigo: 0.12
  vibration-position-loss: 0.28
  wide-based-gait: 0.62
