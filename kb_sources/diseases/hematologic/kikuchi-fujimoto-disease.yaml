# yaml-language-server: $schema=../../schema/disease.json
name: Kikuchi-Fujimoto disease
synonyms: [Kikuchi disease, histiocytic necrotizing lymphadenitis, Kikuchi lymphadenitis]
mondo: MONDO:0018864
icd10cm: [I88.1]
expected: 0.000005
ages: {"<15": 0.7, 15-44: 2.2, 45-64: 0.2, 65+: 0.04}
usual_ages: {from: 11, to: 48}
sexes: {male: 1, female: 2.5}
urgency: routine
course: acute
risks:
  asian-ancestry: 6
  known-lupus: 10
findings:
  ana-positive: 0.14
  anemia: 0.25
  anorexia: 0.22
  antibiotic-failure: 0.45
  atypical-lymphocytes: 0.22
  axillary-lymphadenopathy: 0.14
  cd3-positive: 0.55
  cd68-positive: 0.75
  cervical-lymphadenopathy: 0.92
  chills: 0.2
  course-days: 0.25
  course-months: 0.13
  course-weeks: 0.62
  csf-pleocytosis: 0.05
  fatigue: 0.4
  fdg-avid-lesion: 0.8
  fever: 0.68
  generalized-lymphadenopathy: 0.1
  generalized-weakness: 0.18
  headache: 0.16
  hepatomegaly: 0.05
  high-crp: 0.55
  high-esr: 0.68
  high-ferritin: 0.35
  high-fever: 0.3
  high-ldh: 0.55
  high-transaminases: 0.22
  joint-pain: 0.16
  lateral-neck-mass: 0.4
  leukopenia: 0.48
  lymphopenia: 0.35
  maculopapular-rash: 0.1
  malaise: 0.4
  matted-lymph-nodes: 0.14
  myalgia: 0.14
  nausea: 0.12
  neck-mass: 0.5
  neck-pain: 0.28
  necrotic-lymph-nodes: 0.2
  necrotizing-lymphadenitis-histology: 0.95
  neutropenia: 0.28
  night-sweats: 0.25
  oral-ulcers: 0.06
  posterior-cervical-lymphadenopathy: 0.62
  prolonged-fever: 0.35
  rash: 0.16
  sore-throat: 0.14
  splenomegaly: 0.06
  steroid-responsive: 0.3
  supraclavicular-lymphadenopathy: 0.17
  tender-lymphadenopathy: 0.65
  tender-neck-swelling: 0.45
  thrombocytopenia: 0.1
  weight-loss: 0.2
  hair-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-grade-fever: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malar-rash: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photosensitivity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bullae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  interstitial-opacities: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-erosions: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-plaques: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
