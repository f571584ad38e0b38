# yaml-language-server: $schema=../../schema/disease.json
name: Chikungunya
synonyms:
  - chikungunya fever
  - chikungunya virus infection
  - chikungunya arthritis
  - CHIKV infection
mondo: MONDO:0017941
icd10cm: [A92.0]
expected: 0.000002
ages: {"<15": 0.5, 15-44: 1.2, 45-64: 1.3, 65+: 0.8}
usual_ages: {from: 9, to: 72}
urgency: routine
course: acute
risks:
  latin-america-stay: 30
  mosquito-bites: 60
  recent-travel: 14
  south-asia-stay: 25
  southeast-asia-stay: 12
  tropical-travel: 90
findings:
  ankle-pain: 0.58
  anorexia: 0.3
  back-pain: 0.33
  bilateral-red-eyes: 0.17
  cervical-lymphadenopathy: 0.17
  chikungunya-test: 0.93
  chills: 0.38
  course-days: 0.58
  course-hours: 0.22
  course-months: 0.07
  course-weeks: 0.13
  diarrhea: 0.12
  edema: 0.2
  facial-rash: 0.18
  fatigue: 0.62
  fever: 0.9
  foot-pain: 0.3
  gait-disturbance: 0.25
  generalized-weakness: 0.28
  hand-joint-pain: 0.62
  headache: 0.58
  high-crp: 0.62
  high-esr: 0.45
  high-fever: 0.55
  high-transaminases: 0.27
  hyperpigmentation: 0.07
  joint-pain: 0.95
  joint-stiffness: 0.5
  joint-swelling: 0.52
  knee-pain: 0.5
  leukopenia: 0.25
  lymphopenia: 0.55
  maculopapular-rash: 0.52
  malaise: 0.5
  morning-stiffness: 0.35
  myalgia: 0.62
  nausea: 0.28
  oral-ulcers: 0.08
  paresthesia: 0.1
  polyarthralgia: 0.85
  pruritus: 0.28
  retro-orbital-pain: 0.17
  severe-pain: 0.42
  shoulder-pain: 0.3
  skin-erythema: 0.16
  sudden-onset: 0.65
  sweating: 0.16
  symmetric-polyarthritis: 0.48
  tachycardia: 0.3
  tenosynovitis: 0.17
  thrombocytopenia: 0.2
  truncal-rash: 0.38
  vomiting: 0.15
  wrist-pain: 0.55
  leg-edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bleeding-tendency: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bullae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  enthesitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epistaxis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythema-nodosum: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  facial-swelling: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gum-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  petechiae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photosensitivity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
