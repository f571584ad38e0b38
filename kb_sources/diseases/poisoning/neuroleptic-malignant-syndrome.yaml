# yaml-language-server: $schema=../../schema/disease.json
name: Neuroleptic malignant syndrome
synonyms:
  - NMS
  - antipsychotic malignant syndrome
  - parkinsonism-hyperpyrexia syndrome
  - malignant neuroleptic syndrome
mondo: MONDO:0019790
icd10cm: [G21.0]
expected: 0.000015
ages: {"<15": 0.08, 15-44: 1.2, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 19, to: 75}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
causes:
  rhabdomyolysis: 0.35
risks:
  antiemetic-use: 2
  dose-increase: 12
  known-bipolar-or-psychosis: 1.5
  known-parkinson-disease: 8
  lithium-use: 2.5
  new-medication: 8
findings:
  agitation: 0.35
  altered-mental-status: 0.92
  anorexia: 0.15
  antipsychotic-use: 0.92
  autonomic-instability: 0.7
  bradykinesia: 0.38
  catatonic-signs: 0.22
  cogwheel-rigidity: 0.32
  coma: 0.14
  confusion: 0.62
  course-days: 0.64
  course-hours: 0.32
  course-weeks: 0.04
  dark-urine: 0.2
  dehydration: 0.42
  drooling: 0.27
  dysarthria: 0.2
  dysphagia: 0.32
  dystonia: 0.17
  eeg-slowing: 0.35
  elevated-blood-pressure: 0.55
  extreme-ck: 0.35
  fever: 0.9
  gait-disturbance: 0.2
  generalized-rigidity: 0.88
  generalized-weakness: 0.2
  headache: 0.05
  high-bun: 0.35
  high-ck: 0.93
  high-creatinine: 0.35
  high-crp: 0.45
  high-fever: 0.52
  high-ldh: 0.55
  high-myoglobin: 0.45
  high-transaminases: 0.52
  hypernatremia: 0.17
  hyporeflexia: 0.2
  hypotension: 0.12
  hypoxemia: 0.2
  increased-tone: 0.9
  lethargy: 0.52
  leukocytosis: 0.75
  low-bicarbonate: 0.27
  low-serum-iron: 0.55
  malaise: 0.15
  mutism: 0.38
  myalgia: 0.14
  myoglobinuria: 0.3
  neck-stiffness: 0.25
  pallor: 0.14
  respiratory-failure: 0.14
  seizure: 0.05
  sweating: 0.7
  tachycardia: 0.86
  tachypnea: 0.58
  tremor: 0.52
  trismus: 0.08
  urinary-incontinence: 0.27
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-cramps: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chorea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-alkaline-phosphatase: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperkalemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperphosphatemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperuricemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypocalcemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypomagnesemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyponatremia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nausea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  oculogyric-crisis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rigors: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
