# yaml-language-server: $schema=../../schema/disease.json
name: Cryptococcosis
synonyms:
  - cryptococcal meningitis
  - Cryptococcus infection
  - pulmonary cryptococcosis
  - torulosis
  - disseminated cryptococcosis
mondo: MONDO:0005724
icd10cm: [B45]
expected: 0.000012
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 24, to: 74}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: acute
risks:
  bird-bat-exposure: 8
  corticosteroid-use: 5
  immunosuppressant-use: 6
  known-blood-cancer: 5
  known-cirrhosis: 4
  known-hiv: 90
  known-immunocompromise: 10
  prior-transplant: 20
findings:
  abduction-deficit: 0.1
  altered-mental-status: 0.35
  anemia: 0.35
  anorexia: 0.25
  blurred-vision: 0.22
  brain-lesion: 0.18
  cerebral-infarct: 0.08
  chest-pain: 0.1
  chills: 0.17
  confusion: 0.28
  cough: 0.28
  course-days: 0.3
  course-hours: 0.02
  course-months: 0.16
  course-weeks: 0.52
  cranial-nerve-palsy: 0.15
  cryptococcus: 0.95
  csf-high-pressure: 0.55
  csf-high-protein: 0.6
  csf-low-glucose: 0.45
  csf-lymphocytic: 0.52
  csf-organisms: 0.62
  csf-pleocytosis: 0.55
  diplopia: 0.12
  dizziness: 0.15
  dyspnea: 0.16
  fatigue: 0.4
  fever: 0.58
  gait-disturbance: 0.14
  generalized-weakness: 0.18
  granulomatous-inflammation: 0.18
  headache: 0.72
  hearing-loss: 0.07
  high-crp: 0.45
  hiv-test: 0.45
  hyponatremia: 0.25
  lethargy: 0.25
  low-cd4-count: 0.55
  lung-cavity: 0.07
  lung-mass: 0.08
  lung-nodule: 0.25
  lymphadenopathy: 0.1
  lymphopenia: 0.48
  malaise: 0.45
  memory-loss: 0.1
  meningeal-enhancement: 0.28
  myalgia: 0.09
  nausea: 0.4
  neck-stiffness: 0.3
  necrotizing-granulomas: 0.1
  night-sweats: 0.15
  oral-thrush: 0.15
  papilledema: 0.22
  personality-change: 0.1
  photophobia: 0.18
  positive-blood-culture: 0.3
  progressive-headache: 0.4
  pulmonary-infiltrate: 0.18
  seizure: 0.13
  severe-headache: 0.3
  skin-nodule: 0.06
  umbilicated-lesions: 0.07
  ventriculomegaly: 0.12
  vision-loss: 0.1
  vomiting: 0.38
  weight-loss: 0.3
  cognitive-decline: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pleural-effusion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
