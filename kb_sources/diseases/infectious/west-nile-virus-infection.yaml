# yaml-language-server: $schema=../../schema/disease.json
name: West Nile virus infection
synonyms:
  - West Nile fever
  - West Nile encephalitis
  - West Nile neuroinvasive disease
  - WNV infection
mondo: MONDO:0002282
icd10cm: [A92.3]
expected: 0.000008
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1.3, 65+: 2.6}
usual_ages: {from: 24, to: 83}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  known-immunocompromise: 2.5
  mosquito-bites: 50
  outdoor-exposure: 4
  prior-transplant: 5
  southwestern-us: 3
findings:
  abdominal-pain: 0.12
  altered-mental-status: 0.5
  anorexia: 0.38
  anterior-cord-lesion: 0.06
  areflexia: 0.16
  arm-weakness: 0.14
  asymmetric-weakness: 0.2
  ataxia: 0.2
  back-pain: 0.17
  blurred-vision: 0.1
  chills: 0.4
  cogwheel-rigidity: 0.09
  coma: 0.08
  confusion: 0.45
  course-days: 0.78
  course-hours: 0.12
  course-weeks: 0.1
  cranial-nerve-palsy: 0.1
  csf-high-protein: 0.75
  csf-lymphocytic: 0.52
  csf-neutrophilic: 0.25
  csf-pleocytosis: 0.75
  diarrhea: 0.22
  dizziness: 0.2
  dysarthria: 0.12
  dysphagia: 0.09
  eeg-slowing: 0.35
  emg-denervation: 0.14
  fatigue: 0.72
  fever: 0.9
  gait-disturbance: 0.28
  generalized-weakness: 0.58
  headache: 0.68
  high-fever: 0.4
  hyponatremia: 0.33
  hyporeflexia: 0.22
  joint-pain: 0.25
  leg-weakness: 0.25
  lethargy: 0.35
  leukocytosis: 0.35
  lymphopenia: 0.35
  maculopapular-rash: 0.27
  malaise: 0.55
  meningeal-enhancement: 0.14
  myalgia: 0.52
  myoclonus: 0.15
  nausea: 0.48
  neck-stiffness: 0.36
  photophobia: 0.2
  respiratory-failure: 0.11
  seizure: 0.06
  sweating: 0.16
  tachycardia: 0.35
  thalamic-signal: 0.14
  tremor: 0.32
  vomiting: 0.38
  west-nile-test: 0.95
