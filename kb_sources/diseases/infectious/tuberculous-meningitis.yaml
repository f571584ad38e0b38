# yaml-language-server: $schema=../../schema/disease.json
name: Tuberculous meningitis
synonyms:
  - TB meningitis
  - meningeal tuberculosis
  - tuberculous meningoencephalitis
  - central nervous system tuberculosis
  - intracranial tuberculoma
mondo: MONDO:0006042
icd10cm: [A17]
expected: 0.000008
ages: {"<15": 1.2, 15-44: 1.2, 45-64: 0.9, 65+: 0.8}
usual_ages: {from: 2, to: 70}
urgency: emergency
course: acute
broader: bacterial-meningitis
risks:
  heavy-alcohol-use: 2
  immigrant: 12
  known-hiv: 25
  known-immunocompromise: 4
  prior-tuberculosis: 15
  south-asia-stay: 14
  tuberculosis-contact: 20
findings:
  abduction-deficit: 0.2
  acid-fast-bacilli: 0.58
  altered-mental-status: 0.62
  anemia: 0.3
  anorexia: 0.48
  antibiotic-failure: 0.3
  babinski-sign: 0.18
  blurred-vision: 0.17
  cerebral-edema: 0.2
  cerebral-infarct: 0.25
  chills: 0.25
  coma: 0.17
  confusion: 0.48
  cough: 0.22
  course-days: 0.33
  course-hours: 0.02
  course-months: 0.1
  course-weeks: 0.55
  cranial-nerve-palsy: 0.33
  csf-high-lactate: 0.55
  csf-high-pressure: 0.55
  csf-high-protein: 0.92
  csf-low-glucose: 0.82
  csf-lymphocytic: 0.8
  csf-pleocytosis: 0.93
  diplopia: 0.2
  facial-weakness: 0.1
  fatigue: 0.4
  fever: 0.82
  gait-disturbance: 0.17
  generalized-weakness: 0.18
  headache: 0.85
  hemiparesis: 0.17
  high-adenosine-deaminase: 0.42
  high-crp: 0.45
  high-esr: 0.6
  hiv-test: 0.15
  hyponatremia: 0.55
  irritability: 0.15
  kernig-brudzinski: 0.28
  leg-weakness: 0.1
  lethargy: 0.48
  low-grade-fever: 0.35
  malaise: 0.48
  meningeal-enhancement: 0.68
  miliary-pattern: 0.15
  multiple-brain-lesions: 0.2
  myalgia: 0.13
  nausea: 0.4
  neck-stiffness: 0.65
  night-sweats: 0.25
  papilledema: 0.2
  personality-change: 0.18
  photophobia: 0.17
  positive-tuberculin-test: 0.58
  progressive-headache: 0.48
  prolonged-fever: 0.48
  ring-enhancing-lesion: 0.24
  seizure: 0.22
  upper-lobe-opacity: 0.2
  urinary-retention: 0.08
  ventriculomegaly: 0.48
  vision-loss: 0.08
  vomiting: 0.55
  weight-loss: 0.4
