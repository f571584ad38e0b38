# yaml-language-server: $schema=../../schema/disease.json
name: Epidural hematoma
synonyms:
  - extradural hematoma
  - extradural hemorrhage
  - intracranial epidural hemorrhage
  - EDH
icd10cm: [S06.4]
expected: 0.00006
ages: {"<15": 1.2, 15-44: 2, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 4, to: 62}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
broader: traumatic-brain-injury
causes:
  skull-fracture: 0.75
findings:
  agitation: 0.16
  altered-mental-status: 0.72
  anorexia: 0.21
  aphasia: 0.06
  assault: 0.14
  babinski-sign: 0.16
  basal-skull-signs: 0.1
  black-eye: 0.14
  bloody-ear-discharge: 0.08
  bradycardia: 0.2
  bradypnea: 0.08
  brain-contusion: 0.22
  cerebral-edema: 0.17
  coma: 0.28
  confusion: 0.4
  course-days: 0.06
  course-hours: 0.94
  cushing-reflex: 0.14
  dazed: 0.2
  dilated-pupil: 0.3
  dizziness: 0.22
  elevated-blood-pressure: 0.32
  fall: 0.38
  fall-from-height: 0.17
  head-trauma: 0.95
  headache: 0.75
  hemiparesis: 0.28
  high-energy-trauma: 0.25
  high-ethanol-level: 0.14
  intraparenchymal-hemorrhage: 0.1
  lentiform-collection: 0.95
  lethargy: 0.52
  loss-of-consciousness-after-injury: 0.62
  lucid-interval: 0.4
  midline-shift: 0.48
  nausea: 0.42
  post-traumatic-amnesia: 0.3
  progressive-headache: 0.35
  rapid-progression: 0.3
  respiratory-failure: 0.1
  road-accident: 0.38
  scalp-tenderness: 0.3
  scalp-wound: 0.65
  seizure: 0.09
  severe-headache: 0.4
  skull-fracture-seen: 0.78
  sluggish-pupils: 0.2
  sports-injury: 0.1
  third-nerve-signs: 0.1
  vomiting: 0.55
