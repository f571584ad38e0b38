# yaml-language-server: $schema=../../schema/disease.json
name: Subdural hematoma
synonyms: [acute subdural hematoma, chronic subdural hematoma, SDH, subdural hemorrhage]
icd10cm: [S06.5, I62.0]
icd9cm: ["432.1", "852.2", "852.3"]
expected: 0.0007
ages: {"<15": 0.2, 15-44: 0.2, 45-64: 0.6, 65+: 2.4}
sexes: {male: 1, female: 0.55}
urgency: emergency
course: acute
risks:
  anticoagulant-use: 6
  antiplatelet-use: 3
  aspirin-use: 1.6
  heavy-alcohol-use: 3
  known-atrial-fibrillation: 1.3
  known-cirrhosis: 3
  known-dementia: 3
  nursing-home: 2
  on-dialysis: 4
  recurrent-falls: 10
findings:
  agitation: 0.025
  altered-mental-status: 0.8
  apathy: 0.2
  aphasia: 0.2
  arm-weakness: 0.2
  ataxia: 0.025
  babinski-sign: 0.2
  blurred-vision: 0.025
  bradycardia: 0.025
  bruising: 0.2
  bulging-fontanelle: 0.025
  cerebral-atrophy: 0.2
  cognitive-decline: 0.5
  coma: 0.025
  confusion: 0.8
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.2
  course-weeks: 0.5
  cranial-nerve-palsy: 0.025
  crescentic-collection: 0.985
  daytime-sleepiness: 0.025
  dilated-pupil: 0.025
  dizziness: 0.2
  dysarthria: 0.2
  elevated-blood-pressure: 0.2
  facial-weakness: 0.025
  fatigue: 0.025
  fluctuating-cognition: 0.2
  focal-deficit: 0.5
  gait-disturbance: 0.5
  generalized-weakness: 0.2
  gradual-onset: 0.5
  head-trauma: 0.8
  headache: 0.5
  hemiparesis: 0.5
  hemisensory-loss: 0.025
  high-ast-alt-ratio: 0.025
  high-transaminases: 0.025
  hyperreflexia: 0.2
  irregularly-irregular-pulse: 0.025
  irritability: 0.025
  leg-weakness: 0.2
  lethargy: 0.5
  loss-of-independence: 0.025
  memory-loss: 0.2
  midline-shift: 0.5
  morning-headache: 0.025
  nausea: 0.2
  papilledema: 0.025
  personality-change: 0.2
  poor-concentration: 0.2
  postictal-state: 0.025
  progressive-headache: 0.5
  prolonged-pt: 0.2
  psychomotor-retardation: 0.025
  recent-trauma: 0.8
  retinal-hemorrhages: 0.025
  seizure: 0.2
  severe-headache: 0.025
  short-term-memory-loss: 0.2
  syncope: 0.025
  thrombocytopenia: 0.025
  unilateral-headache: 0.025
  urinary-incontinence: 0.025
  vomiting: 0.2
