# yaml-language-server: $schema=../../schema/disease.json
name: African trypanosomiasis
synonyms:
  - sleeping sickness
  - human African trypanosomiasis
  - Trypanosoma brucei infection
  - African sleeping sickness
mondo: MONDO:0005459
icd10cm: [B56]
expected: 0.0000001
ages: {"<15": 0.5, 15-44: 1.4, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 8, to: 62}
urgency: urgent
course: chronic
risks:
  immigrant: 8
  rural-residence: 4
  tsetse-exposure: 2000
findings:
  africa-travel: 0.93
  amenorrhea: 0.12
  anemia: 0.52
  anorexia: 0.3
  apathy: 0.22
  ataxia: 0.2
  chills: 0.25
  coma: 0.06
  confusion: 0.28
  course-days: 0.3
  course-hours: 0.02
  course-months: 0.45
  course-weeks: 0.23
  csf-high-protein: 0.45
  csf-lymphocytic: 0.45
  csf-pleocytosis: 0.52
  daytime-sleepiness: 0.5
  dysarthria: 0.13
  edema: 0.12
  facial-swelling: 0.12
  fatigue: 0.6
  fever: 0.78
  gait-disturbance: 0.22
  generalized-weakness: 0.3
  hallucinations: 0.1
  headache: 0.75
  hepatomegaly: 0.2
  high-crp: 0.55
  high-esr: 0.65
  high-igm: 0.55
  high-transaminases: 0.32
  inoculation-lesion: 0.32
  insomnia: 0.35
  jaundice: 0.08
  joint-pain: 0.3
  lethargy: 0.4
  leukoencephalopathy: 0.2
  leukopenia: 0.2
  lymphadenopathy: 0.58
  malaise: 0.55
  myalgia: 0.32
  nausea: 0.2
  periodic-fever: 0.38
  personality-change: 0.32
  posterior-cervical-lymphadenopathy: 0.42
  pruritus: 0.35
  rash: 0.22
  seizure: 0.06
  splenomegaly: 0.28
  sweating: 0.14
  tachycardia: 0.3
  thrombocytopenia: 0.4
  tremor: 0.24
  trypanosomes: 0.9
  weight-loss: 0.38
  muscle-weakness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rigors: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diplopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ecg-complete-heart-block: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fasciculations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gynecomastia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hair-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemiparesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  keratitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  optic-neuritis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  urinary-incontinence: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
