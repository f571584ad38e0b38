# yaml-language-server: $schema=../../schema/disease.json
name: Subdural hematoma
synonyms: [acute subdural hematoma, chronic subdural hematoma, SDH, subdural bleed, subdural haematoma, subdural hemorrhage]
icd10cm: [S06.5, I62.0]
icd9cm: ["432.1", "852.2", "852.3"]
expected: 0.0006
ages: {"<15": 0.12, 15-44: 0.2, 45-64: 0.7, 65+: 4.2}
usual_ages: {from: 30, to: 92}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  anticoagulant-use: 6
  antiplatelet-use: 3
  aspirin-use: 1.6
  csf-shunt: 6
  frailty: 4
  heavy-alcohol-use: 3
  known-atrial-fibrillation: 1.3
  known-cirrhosis: 3
  known-dementia: 3
  nursing-home: 2
  on-dialysis: 4
  recurrent-falls: 10
  road-accident: 3
findings:
  acute-confusion: 0.33
  agitation: 0.03
  altered-mental-status: 0.66
  apathy: 0.17
  aphasia: 0.17
  arm-weakness: 0.17
  ataxia: 0.12
  babinski-sign: 0.17
  blurred-vision: 0.03
  bradycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 42}  # written as 0.03
  brain-contusion: 0.12
  bruising: 0.17
  bulging-fontanelle: 0.03
  cerebral-atrophy: 0.17
  cerebral-edema: 0.15
  cognitive-decline: 0.42
  coma: 0.08
  confusion: 0.66
  course-days: 0.28
  course-hours: 0.32
  course-months: 0.08
  course-weeks: 0.32
  cranial-nerve-palsy: 0.03
  crescentic-collection: 0.95
  cushing-reflex: 0.03
  daytime-sleepiness: 0.14
  dilated-pupil: 0.07
  dizziness: 0.17
  dysarthria: 0.17
  elevated-blood-pressure: {rate: 0.696, source: NHAMCS 2016-2021 without 2019, n: 46}  # written as 0.17
  facial-weakness: 0.08
  fall: 0.55
  fatigue: 0.15
  fluctuating-cognition: 0.17
  focal-deficit: 0.42
  gait-disturbance: 0.42
  generalized-weakness: 0.17
  gradual-onset: 0.42
  head-trauma: 0.66
  headache: 0.55
  hemiparesis: 0.42
  hemisensory-loss: 0.03
  hyperreflexia: 0.17
  intraparenchymal-hemorrhage: 0.1
  irritability: 0.03
  leg-weakness: 0.17
  lethargy: 0.42
  loss-of-consciousness-after-injury: 0.2
  loss-of-independence: 0.03
  lucid-interval: 0.09
  memory-loss: 0.17
  midline-shift: 0.42
  morning-headache: 0.03
  nausea: 0.17
  papilledema: 0.03
  personality-change: 0.17
  poor-concentration: 0.17
  post-traumatic-amnesia: 0.1
  postictal-state: 0.03
  progressive-course: 0.35
  progressive-headache: 0.42
  prolonged-pt: 0.17
  psychomotor-retardation: 0.15
  recent-trauma: 0.66
  respiratory-failure: 0.1
  retinal-hemorrhages: 0.03
  scalp-wound: 0.17
  seizure: 0.17
  severe-headache: 0.12
  short-term-memory-loss: 0.17
  skull-fracture-seen: 0.08
  sluggish-pupils: 0.08
  subarachnoid-blood: 0.1
  syncope: 0.03
  thrombocytopenia: 0.03
  unilateral-headache: 0.03
  urinary-incontinence: 0.1
  very-high-inr: 0.05
  vomiting: 0.17
  severe-hypertension: {rate: 0.183, source: NHAMCS 2016-2021 without 2019, n: 46}  # added by counting
