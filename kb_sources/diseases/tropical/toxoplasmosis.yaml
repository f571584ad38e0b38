# yaml-language-server: $schema=../../schema/disease.json
name: Toxoplasmosis
synonyms:
  - Toxoplasma gondii infection
  - cerebral toxoplasmosis
  - toxoplasma encephalitis
  - ocular toxoplasmosis
  - toxoplasmic lymphadenitis
mondo: MONDO:0005989
icd10cm: [B58]
expected: 0.000012
ages: {"<15": 0.4, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 13, to: 60}
urgency: urgent
course: acute
risks:
  cat-contact: 12
  known-hiv: 70
  known-immunocompromise: 7
  latin-america-stay: 5
  prior-transplant: 7
  undercooked-beef: 8
  undercooked-pork: 15
findings:
  altered-mental-status: 0.38
  anemia: 0.25
  anorexia: 0.16
  aphasia: 0.09
  ataxia: 0.13
  atypical-lymphocytes: 0.09
  basal-ganglia-signal: 0.27
  blurred-vision: 0.25
  cerebral-edema: 0.42
  cervical-lymphadenopathy: 0.3
  chills: 0.14
  chorioretinitis: 0.22
  confusion: 0.3
  course-days: 0.36
  course-hours: 0.04
  course-months: 0.12
  course-weeks: 0.48
  cranial-nerve-palsy: 0.12
  csf-high-protein: 0.27
  csf-pleocytosis: 0.17
  dysarthria: 0.1
  eye-pain: 0.07
  fatigue: 0.42
  fever: 0.45
  floaters: 0.17
  focal-deficit: 0.36
  gait-disturbance: 0.17
  generalized-weakness: 0.19
  headache: 0.5
  hemiparesis: 0.26
  high-transaminases: 0.14
  hiv-test: 0.38
  lethargy: 0.22
  leukopenia: 0.22
  low-cd4-count: 0.48
  lymphopenia: 0.38
  malaise: 0.35
  midline-shift: 0.14
  multiple-brain-lesions: 0.42
  myalgia: 0.18
  nausea: 0.17
  necrotizing-retinitis: 0.12
  night-sweats: 0.1
  oral-thrush: 0.16
  painless-lymphadenopathy: 0.24
  personality-change: 0.11
  posterior-cervical-lymphadenopathy: 0.18
  reactive-lymphoid-hyperplasia: 0.17
  ring-enhancing-lesion: 0.48
  seizure: 0.2
  sore-throat: 0.08
  splenomegaly: 0.06
  toxoplasma: 0.95
  vision-loss: 0.17
  vitreous-cells: 0.18
  vomiting: 0.16
  weight-loss: 0.17
