# yaml-language-server: $schema=../../schema/disease.json
name: Herpes simplex encephalitis
synonyms:
  - HSV encephalitis
  - herpes encephalitis
  - herpetic meningoencephalitis
  - HSV-1 encephalitis
mondo: MONDO:0012521
icd10cm: [B00.4]
expected: 0.000025
ages: {"<15": 0.7, 15-44: 0.6, 45-64: 1.2, 65+: 1.8}
usual_ages: {from: 6, to: 82}
urgency: emergency
course: acute
broader: encephalitis
findings:
  acute-confusion: 0.5
  agitation: 0.25
  altered-mental-status: 0.9
  anorexia: 0.3
  aphasia: 0.38
  babinski-sign: 0.12
  cerebral-edema: 0.32
  coma: 0.17
  confusion: 0.75
  course-days: 0.68
  course-hours: 0.25
  course-weeks: 0.07
  cranial-nerve-palsy: 0.1
  csf-high-pressure: 0.28
  csf-high-protein: 0.78
  csf-lymphocytic: 0.85
  csf-pleocytosis: 0.9
  csf-red-cells: 0.42
  disorganized-behavior: 0.25
  dizziness: 0.1
  dysarthria: 0.12
  eeg-periodic-complexes: 0.35
  eeg-slowing: 0.68
  eeg-temporal-discharges: 0.58
  experiential-aura: 0.07
  fatigue: 0.25
  fever: 0.85
  flu-like-illness: 0.22
  focal-seizure: 0.28
  gait-disturbance: 0.12
  generalized-seizure: 0.3
  hallucinations: 0.12
  headache: 0.65
  hemiparesis: 0.22
  high-crp: 0.3
  high-fever: 0.35
  hsv-test: 0.95
  hyponatremia: 0.38
  intraparenchymal-hemorrhage: 0.07
  lethargy: 0.48
  leukocytosis: 0.35
  malaise: 0.35
  memory-loss: 0.32
  meningeal-enhancement: 0.2
  midline-shift: 0.07
  myalgia: 0.14
  nausea: 0.35
  neck-stiffness: 0.25
  personality-change: 0.45
  photophobia: 0.12
  prolonged-seizure: 0.1
  restricted-diffusion: 0.4
  seizure: 0.55
  sweating: 0.15
  tachycardia: 0.35
  temporal-lobe-signal: 0.88
  vomiting: 0.35
  word-finding-difficulty: 0.2
  neutrophilia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chills: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  csf-low-glucose: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
