# yaml-language-server: $schema=../../schema/disease.json
name: Status epilepticus
synonyms:
  - convulsive status epilepticus
  - nonconvulsive status epilepticus
  - refractory status epilepticus
  - prolonged seizure
  - epilepsia partialis continua
icd10cm: [G40.901, G40.401, G40.911]
expected: 0.0004
ages: {"<15": 1.8, 15-44: 0.7, 45-64: 0.9, 65+: 1.6}
usual_ages: {from: 0.8, to: 83}
urgency: emergency
course: acute
causes:
  aspiration-pneumonia: 0.12
  rhabdomyolysis: 0.08
risks:
  anticonvulsant-use: 12
  heavy-alcohol-use: 2.5
  known-cerebral-palsy: 12
  known-epilepsy: 35
  missed-anticonvulsant: 300
  prior-brain-injury: 6
  prior-neurosurgery: 8
  prior-stroke: 4
  recent-alcohol-cessation: 6
findings:
  acidemia: 0.42
  agitation: 0.14
  altered-mental-status: 0.92
  aphasia: 0.1
  babinski-sign: 0.14
  brain-lesion: 0.22
  brain-mass: 0.07
  cerebral-edema: 0.1
  coma: 0.45
  confusion: 0.3
  cortical-ribboning: 0.14
  course-days: 0.06
  course-hours: 0.93
  course-weeks: 0.01
  csf-pleocytosis: 0.15
  cyanosis: 0.18
  drooling: 0.22
  eeg-continuous-seizure: 0.58
  eeg-periodic-complexes: 0.2
  eeg-slowing: 0.48
  elevated-blood-pressure: 0.38
  epileptiform-eeg: 0.78
  fecal-incontinence: 0.08
  fever: 0.28
  focal-seizure: 0.3
  generalized-rigidity: 0.25
  generalized-seizure: 0.72
  hemineglect: 0.22
  hemiparesis: 0.12
  high-ammonia: 0.25
  high-anion-gap: 0.35
  high-ck: 0.4
  high-creatinine: 0.17
  high-lactate: 0.62
  high-prolactin: 0.2
  high-troponin: 0.17
  hypercapnia: 0.28
  hyperglycemia: 0.35
  hyperreflexia: 0.17
  hypocalcemia: 0.04
  hypoglycemia: 0.04
  hyponatremia: 0.12
  hypotension: 0.12
  hypoxemia: 0.3
  intracranial-hemorrhage: 0.07
  lethargy: 0.38
  leukocytosis: 0.48
  low-anticonvulsant-level: 0.28
  low-bicarbonate: 0.42
  mydriasis: 0.18
  myoclonus: 0.16
  nystagmus: 0.1
  positive-drug-screen: 0.1
  postictal-state: 0.45
  prolonged-seizure: 0.92
  pulmonary-infiltrate: 0.14
  respiratory-distress: 0.2
  respiratory-failure: 0.28
  restricted-diffusion: 0.12
  seizure: 0.95
  sluggish-pupils: 0.17
  staring-spells: 0.15
  sudden-onset: 0.5
  sweating: 0.15
  tachycardia: 0.68
  tachypnea: 0.28
  temporal-lobe-signal: 0.12
  tongue-biting: 0.28
  urinary-incontinence: 0.32
  vomiting: 0.12
