# yaml-language-server: $schema=../../schema/disease.json
name: Neurosyphilis
synonyms:
  - general paresis
  - tabes dorsalis
  - meningovascular syphilis
  - syphilitic meningitis
  - ocular syphilis
  - otosyphilis
mondo: MONDO:0004944
icd10cm: [A52.1, A52.2, A52.3, A51.41]
expected: 0.000012
ages: {"<15": 0.02, 15-44: 1, 45-64: 1.7, 65+: 0.8}
usual_ages: {from: 29, to: 72}
sexes: {male: 3.5, female: 1}
urgency: urgent
course: chronic
broader: syphilis
risks:
  high-risk-sex: 8
  known-hiv: 30
  prior-sexually-transmitted-infection: 12
  sex-between-men: 15
findings:
  agitation: 0.12
  aphasia: 0.1
  areflexia: 0.1
  argyll-robertson-pupils: 0.17
  ataxia: 0.22
  blurred-vision: 0.28
  burning-pain: 0.11
  cerebral-atrophy: 0.32
  cerebral-infarct: 0.15
  chorioretinitis: 0.1
  cognitive-decline: 0.42
  confusion: 0.25
  course-days: 0.12
  course-hours: 0.04
  course-months: 0.56
  course-weeks: 0.28
  cranial-nerve-palsy: 0.14
  csf-high-protein: 0.75
  csf-lymphocytic: 0.68
  csf-pleocytosis: 0.72
  csf-vdrl: 0.68
  delusions: 0.12
  depressed-mood: 0.14
  diplopia: 0.08
  dizziness: 0.15
  dysarthria: 0.18
  fatigue: 0.2
  floaters: 0.09
  gait-disturbance: 0.32
  grandiosity: 0.07
  hallucinations: 0.1
  headache: 0.32
  hearing-loss: 0.14
  hemiparesis: 0.13
  high-esr: 0.35
  hiv-test: 0.22
  hyperreflexia: 0.2
  hyporeflexia: 0.18
  irritability: 0.2
  leg-weakness: 0.14
  memory-loss: 0.4
  meningeal-enhancement: 0.15
  nontreponemal-test: 0.9
  oligoclonal-bands: 0.32
  optic-disc-pallor: 0.05
  palm-sole-rash: 0.1
  papilledema: 0.07
  paresthesia: 0.17
  personality-change: 0.35
  psychosis: 0.17
  romberg-sign: 0.17
  seizure: 0.13
  sensorineural-hearing-loss: 0.12
  sluggish-pupils: 0.2
  spinal-cord-lesion: 0.05
  temporal-lobe-signal: 0.08
  tinnitus: 0.1
  tremor: 0.14
  treponemal-test: 0.95
  urinary-incontinence: 0.11
  uveitis: 0.2
  vertigo: 0.07
  vibration-position-loss: 0.18
  vision-loss: 0.22
  weight-loss: 0.12
