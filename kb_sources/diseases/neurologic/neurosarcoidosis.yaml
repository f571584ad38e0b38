# yaml-language-server: $schema=../../schema/disease.json
name: Neurosarcoidosis
synonyms:
  - CNS sarcoidosis
  - sarcoidosis of the nervous system
  - sarcoid meningitis
  - spinal cord sarcoidosis
mondo: MONDO:0045047
icd10cm: [D86.81, D86.82]
expected: 0.000006
ages: {"<15": 0.05, 15-44: 1.3, 45-64: 1.7, 65+: 0.6}
usual_ages: {from: 26, to: 67}
sexes: {male: 1, female: 1.3}
urgency: urgent
course: chronic
broader: sarcoidosis
risks:
  african-ancestry: 3
  known-sarcoidosis: 250
findings:
  ataxia: 0.16
  back-pain: 0.14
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
  csf-high-pressure: 0.2
  csf-high-protein: 0.7
  csf-low-glucose: 0.18
  csf-lymphocytic: 0.58
  csf-pleocytosis: 0.65
  diplopia: 0.16
  dizziness: 0.2
  dural-based-mass: 0.07
  dysphagia: 0.07
  dyspnea: 0.15
  erythema-nodosum: 0.05
  facial-numbness: 0.12
  fatigue: 0.42
  fdg-avid-lesion: 0.35
  fever: 0.12
  gait-disturbance: 0.32
  generalized-weakness: 0.19
  headache: 0.45
  hemiparesis: 0.1
  high-ace: 0.38
  high-esr: 0.3
  high-lavage-cd4-ratio: 0.35
  high-prolactin: 0.14
  high-soluble-il2-receptor: 0.35
  hypercalcemia: 0.07
  hyperreflexia: 0.2
  leg-weakness: 0.28
  long-cord-lesion: 0.12
  low-gonadotropins: 0.12
  lymphadenopathy: 0.18
  lymphopenia: 0.28
  memory-loss: 0.17
  meningeal-enhancement: 0.55
  multiple-brain-lesions: 0.32
  multiple-cranial-neuropathies: 0.2
  multiple-lung-nodules: 0.2
  nausea: 0.17
  neck-stiffness: 0.08
  nerve-root-enhancement: 0.1
  noncaseating-granulomas: 0.82
  oligoclonal-bands: 0.3
  optic-nerve-enhancement: 0.15
  optic-neuritis: 0.18
  pachymeningeal-enhancement: 0.18
  papilledema: 0.1
  paresthesia: 0.38
  parotid-enlargement: 0.05
  peripheral-facial-palsy: 0.25
  peripheral-neuropathy: 0.12
  personality-change: 0.1
  pituitary-stalk-lesion: 0.14
  polydipsia: 0.1
  polyuria: 0.1
  relapsing-deficits: 0.2
  seizure: 0.14
  sensorineural-hearing-loss: 0.12
  sensory-level: 0.14
  sphincter-dysfunction: 0.14
  spinal-cord-lesion: 0.22
  steroid-responsive: 0.58
  tinnitus: 0.08
  urinary-retention: 0.1
  uveitis: 0.16
  ventriculomegaly: 0.1
  vertigo: 0.1
  vision-loss: 0.25
  vomiting: 0.12
  weight-loss: 0.18
