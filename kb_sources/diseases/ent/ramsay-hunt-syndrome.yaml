# yaml-language-server: $schema=../../schema/disease.json
name: Ramsay Hunt syndrome
synonyms:
  - herpes zoster oticus
  - geniculate herpes zoster
  - Ramsay Hunt syndrome type 2
  - shingles of the ear
mondo: MONDO:0005769
icd10cm: [B02.21]
expected: 0.000018
ages: {"<15": 0.12, 15-44: 0.7, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 20, to: 80}
urgency: urgent
course: acute
broader: herpes-zoster
risks:
  immunosuppressant-use: 2.5
  known-diabetes: 1.5
  known-hiv: 3
  known-immunocompromise: 3.5
  prior-chickenpox: 1.5
  psychosocial-stress: 1.4
  recent-respiratory-infection: 1.3
findings:
  altered-taste: 0.35
  burning-pain: 0.25
  caloric-weakness: 0.45
  course-days: 0.72
  course-hours: 0.22
  course-weeks: 0.06
  csf-pleocytosis: 0.5
  dizziness: 0.4
  drooling: 0.22
  dry-eyes: 0.22
  dysarthria: 0.12
  dysphagia: 0.08
  ear-discharge: 0.1
  ear-fullness: 0.2
  ear-pain: 0.85
  ear-vesicles: 0.85
  facial-numbness: 0.15
  facial-pain: 0.32
  facial-weakness: 0.93
  fatigue: 0.15
  fever: 0.16
  gait-disturbance: 0.16
  grouped-vesicles: 0.42
  headache: 0.28
  hoarseness: 0.06
  hyperacusis: 0.2
  incomplete-eye-closure: 0.62
  lacrimation: 0.14
  lower-cranial-nerve-signs: 0.06
  malaise: 0.25
  mastoid-tenderness: 0.18
  multiple-cranial-neuropathies: 0.2
  nausea: 0.22
  nystagmus: 0.22
  oral-vesicles: 0.18
  painful-rash: 0.42
  peripheral-facial-palsy: 0.92
  peripheral-nystagmus: 0.18
  red-swollen-auricle: 0.38
  sensorineural-hearing-loss: 0.42
  severe-ear-pain: 0.42
  skin-crusting: 0.28
  skin-erythema: 0.3
  sore-throat: 0.12
  sudden-onset: 0.4
  swollen-ear-canal: 0.3
  tzanck-cells: 0.5
  unilateral-hearing-loss: 0.42
  unilateral-tinnitus: 0.32
  varicella-test: 0.82
  vertigo: 0.38
  vesicular-rash: 0.7
  vomiting: 0.14
