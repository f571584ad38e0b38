# yaml-language-server: $schema=../../schema/disease.json
name: Rat-bite fever
synonyms: [streptobacillosis, Haverhill fever, sodoku]
mondo: MONDO:0006941
icd10cm: [A25]
expected: 0.0000004
ages: {"<15": 1.8, 15-44: 1.1, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 4, to: 68}
urgency: urgent
course: acute
findings:
  animal-bite: 0.55
  anorexia: 0.32
  course-days: 0.7
  course-hours: 0.12
  course-months: 0.02
  course-weeks: 0.16
  fatigue: 0.41
  fever: 0.9
  gram-negative-rods: 0.55
  headache: 0.45
  high-crp: 0.9
  high-esr: 0.65
  joint-pain: 0.65
  joint-swelling: 0.45
  leukocytosis: 0.65
  lymphadenopathy: 0.15
  maculopapular-rash: 0.45
  malaise: 0.45
  migratory-arthritis: 0.45
  myalgia: 0.55
  nausea: 0.3
  palm-sole-rash: 0.45
  petechiae: 0.3
  positive-blood-culture: 0.55
  purulent-synovial-fluid: 0.12
  pustular-rash: 0.3
  rash: 0.65
  rat-bite-organism: 0.85
  rigors: 0.45
  rodent-exposure: 0.9
  skin-erythema: 0.14
  sore-throat: 0.15
  sweating: 0.16
  valve-vegetation: 0.06
  vomiting: 0.3
  back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  desquamation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythema-nodosum: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  oligoarthritis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
