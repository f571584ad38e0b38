# yaml-language-server: $schema=../../schema/disease.json
name: Spontaneous intracranial hypotension
synonyms:
  - SIH
  - spontaneous spinal CSF leak
  - low CSF pressure headache
  - CSF hypovolemia
mondo: MONDO:0018624
icd10cm: [G96.811]
expected: 0.000012
ages: {"<15": 0.08, 15-44: 1.4, 45-64: 1.7, 65+: 0.5}
usual_ages: {from: 25, to: 66}
sexes: {male: 1, female: 1.8}
urgency: urgent
course: acute
causes:
  subdural-hematoma: 0.15
risks:
  known-connective-tissue-disorder: 20
  lifting-injury: 3
  neck-manipulation: 8
findings:
  abduction-deficit: 0.06
  anorexia: 0.26
  arm-pain: 0.06
  bilateral-headache: 0.42
  blurred-vision: 0.15
  brain-sagging: 0.68
  confusion: 0.06
  cough-headache: 0.18
  course-days: 0.32
  course-hours: 0.08
  course-months: 0.22
  course-weeks: 0.38
  crescentic-collection: 0.35
  csf-high-protein: 0.35
  csf-low-pressure: 0.58
  csf-pleocytosis: 0.2
  daily-headache: 0.3
  diplopia: 0.09
  dizziness: 0.3
  dural-sinus-occlusion: 0.02
  ear-fullness: 0.15
  exertional-headache: 0.14
  facial-numbness: 0.05
  fatigue: 0.25
  frontal-headache: 0.3
  gait-disturbance: 0.1
  headache: 0.95
  hearing-loss: 0.18
  joint-hypermobility: 0.14
  nausea: 0.52
  neck-pain: 0.45
  neck-stiffness: 0.28
  occipital-headache: 0.42
  orthostatic-headache: 0.9
  osteophytes: 0.2
  pachymeningeal-enhancement: 0.75
  personality-change: 0.03
  phonophobia: 0.14
  photophobia: 0.18
  poor-concentration: 0.1
  relief-with-rest: 0.45
  severe-headache: 0.35
  spinal-epidural-collection: 0.3
  sudden-onset: 0.35
  throbbing-headache: 0.28
  thunderclap-headache: 0.1
  tinnitus: 0.25
  tonsillar-descent: 0.25
  upper-back-pain: 0.12
  vertigo: 0.12
  vomiting: 0.28
  worse-late-in-day: 0.2
  worse-standing: 0.58
