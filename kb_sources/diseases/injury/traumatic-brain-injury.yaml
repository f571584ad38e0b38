# yaml-language-server: $schema=../../schema/disease.json
name: Traumatic brain injury
synonyms:
  - TBI
  - severe head injury
  - cerebral contusion
  - closed head injury
  - intracranial injury
  - traumatic intracranial hemorrhage
mondo: MONDO:0858950
icd10cm: [S06.1, S06.2, S06.3, S06.6, S06.9]
expected: 0.0015
ages: {"<15": 0.7, 15-44: 1, 45-64: 0.8, 65+: 2.4}
usual_ages: {from: 3, to: 87}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
causes:
  skull-fracture: 0.28
  subdural-hematoma: 0.3
risks:
  alcohol-binge: 6
  anticoagulant-use: 2.5
  heavy-alcohol-use: 2.5
findings:
  abrasions: 0.3
  agitation: 0.28
  altered-mental-status: 0.8
  anorexia: 0.15
  aphasia: 0.08
  assault: 0.11
  babinski-sign: 0.14
  basal-skull-signs: 0.12
  black-eye: 0.16
  bloody-ear-discharge: 0.08
  blurred-vision: 0.1
  bradycardia: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 44}  # written as 0.1
  brain-contusion: 0.62
  cerebral-edema: 0.32
  cerebral-microbleeds: 0.14
  coma: 0.32
  confusion: 0.52
  course-days: 0.07
  course-hours: 0.9
  course-months: 0.01
  course-weeks: 0.02
  crescentic-collection: 0.35
  cushing-reflex: 0.07
  dazed: 0.22
  dilated-pupil: 0.16
  dizziness: 0.2
  dysarthria: 0.12
  elevated-blood-pressure: {rate: 0.57, source: NHAMCS 2016-2021 without 2019, n: 46}  # written as 0.32
  facial-trauma: 0.28
  fall: 0.48
  fall-from-height: 0.14
  gait-disturbance: 0.14
  head-trauma: 0.95
  headache: 0.55
  hemiparesis: 0.16
  high-energy-trauma: 0.32
  high-ethanol-level: 0.2
  hyperglycemia: 0.25
  hyponatremia: 0.1
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 46}  # written as 0.08
  intracranial-hemorrhage: 0.82
  intraparenchymal-hemorrhage: 0.3
  lentiform-collection: 0.08
  lethargy: 0.42
  leukocytosis: 0.35
  loss-of-consciousness-after-injury: 0.7
  memory-loss: 0.5
  midline-shift: 0.22
  nausea: 0.3
  neck-pain: 0.17
  personality-change: 0.12
  poor-concentration: 0.17
  post-traumatic-amnesia: 0.48
  prolonged-pt: 0.14
  respiratory-failure: 0.22
  road-accident: 0.36
  scalp-wound: 0.58
  seizure: 0.1
  severe-headache: 0.22
  skull-fracture-seen: 0.32
  sluggish-pupils: 0.2
  subarachnoid-blood: 0.42
  tachycardia: {rate: 0.122, source: NHAMCS 2016-2021 without 2019, n: 44}  # written as 0.25
  vomiting: 0.35
  severe-hypertension: {rate: 0.183, source: NHAMCS 2016-2021 without 2019, n: 46}  # added by counting
