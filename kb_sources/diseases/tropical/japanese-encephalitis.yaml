# yaml-language-server: $schema=../../schema/disease.json
name: Japanese encephalitis
synonyms:
  - Japanese B encephalitis
  - Japanese encephalitis virus infection
  - JEV infection
mondo: MONDO:0019209
icd10cm: [A83.0]
expected: 0.00000015
ages: {"<15": 3, 15-44: 0.7, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 2, to: 62}
urgency: emergency
course: acute
broader: encephalitis
risks:
  livestock-contact: 10
  mosquito-bites: 50
  rural-residence: 6
  south-asia-stay: 50
  southeast-asia-stay: 70
  tropical-travel: 50
  unvaccinated: 8
findings:
  agitation: 0.2
  altered-mental-status: 0.9
  anorexia: 0.33
  asymmetric-weakness: 0.12
  babinski-sign: 0.3
  basal-ganglia-signal: 0.38
  bilateral-thalamic-lesions: 0.55
  brainstem-lesion: 0.25
  cerebral-edema: 0.2
  chills: 0.25
  cogwheel-rigidity: 0.25
  coma: 0.35
  confusion: 0.58
  course-days: 0.8
  course-hours: 0.15
  course-weeks: 0.05
  cranial-nerve-palsy: 0.12
  csf-high-pressure: 0.4
  csf-high-protein: 0.68
  csf-lymphocytic: 0.75
  csf-pleocytosis: 0.88
  diarrhea: 0.1
  dysarthria: 0.14
  dystonia: 0.2
  eeg-slowing: 0.68
  fever: 0.95
  headache: 0.72
  hemiparesis: 0.18
  high-fever: 0.58
  hyperreflexia: 0.28
  hyponatremia: 0.3
  increased-tone: 0.38
  japanese-encephalitis-test: 0.93
  kernig-brudzinski: 0.25
  leg-weakness: 0.17
  lethargy: 0.55
  leukocytosis: 0.55
  malaise: 0.35
  masked-facies: 0.24
  mutism: 0.14
  myalgia: 0.25
  nausea: 0.38
  neck-stiffness: 0.5
  neutrophilia: 0.5
  personality-change: 0.18
  respiratory-failure: 0.22
  restricted-diffusion: 0.2
  seizure: 0.55
  sweating: 0.17
  thalamic-signal: 0.68
  tremor: 0.28
  vomiting: 0.55
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  generalized-seizure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  clubfoot: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myoclonus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  opisthotonus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  opsoclonus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rigors: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
