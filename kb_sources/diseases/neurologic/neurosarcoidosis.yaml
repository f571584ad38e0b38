# yaml-language-server: $schema=../../schema/disease.json
name: Neurosarcoidosis
synonyms:
  - CNS sarcoidosis
  - sarcoidosis of the nervous system
  - sarcoid meningitis
  - spinal cord sarcoidosis
mondo: MONDO:0045047
icd10cm: [D86.81, D86.82]
prior: 0.000006
ages: {"<15": 0.05, 15-44: 1.3, 45-64: 1.7, 65+: 0.6}
sexes: {male: 1, female: 1.3}
urgency: urgent
course: chronic
broader: sarcoidosis
risks:
  african-ancestry: 3
  known-sarcoidosis: 250
findings:
  ataxia: 0.16
  bilateral-hilar-lymphadenopathy: 0.55
  blurred-vision: 0.22
  cognitive-decline: 0.18
  confusion: 0.14
  cough: 0.18
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.33
  cranial-nerve-palsy: 0.5
  csf-high-protein: 0.7
  csf-low-glucose: 0.18
  csf-lymphocytic: 0.58
  diplopia: 0.16
  facial-numbness: 0.12
  fatigue: 0.42
  fdg-avid-lesion: 0.35
  fever: 0.12
  gait-disturbance: 0.32
  headache: 0.45
  high-ace: 0.38
  high-esr: 0.3
  high-soluble-il2-receptor: 0.35
  hypercalcemia: 0.07
  hyperreflexia: 0.2
  leg-weakness: 0.28
  long-cord-lesion: 0.12
  lymphadenopathy: 0.18
  meningeal-enhancement: 0.55
  multiple-brain-lesions: 0.32
  multiple-cranial-neuropathies: 0.2
  noncaseating-granulomas: 0.82
  oligoclonal-bands: 0.3
  optic-nerve-enhancement: 0.15
  optic-neuritis: 0.18
  pachymeningeal-enhancement: 0.18
  paresthesia: 0.38
  peripheral-facial-palsy: 0.25
  pituitary-stalk-lesion: 0.14
  polydipsia: 0.1
  polyuria: 0.1
  seizure: 0.14
  sensorineural-hearing-loss: 0.12
  sphincter-dysfunction: 0.14
  spinal-cord-lesion: 0.22
  steroid-responsive: 0.58
  uveitis: 0.16
  ventriculomegaly: 0.1
  vertigo: 0.1
  vision-loss: 0.25
  weight-loss: 0.18
