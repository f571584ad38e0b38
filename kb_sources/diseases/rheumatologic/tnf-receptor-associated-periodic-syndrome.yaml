# yaml-language-server: $schema=../../schema/disease.json
name: TNF receptor-associated periodic syndrome
synonyms: [TRAPS, familial Hibernian fever, tumor necrosis factor receptor-associated periodic syndrome]
mondo: MONDO:0007727
icd10cm: [M04.1]
expected: 0.0000003
ages: {"<15": 3, 15-44: 1.3, 45-64: 0.3, 65+: 0.08}
usual_ages: {from: 1, to: 42}
urgency: routine
course: relapsing
findings:
  aa-amyloid: 0.1
  anorexia: 0.33
  chills: 0.28
  course-days: 0.05
  course-months: 0.9
  course-weeks: 0.05
  erythematous-patches: 0.55
  family-similar-illness: 0.55
  fatigue: 0.55
  generalized-weakness: 0.25
  headache: 0.25
  high-crp: 0.95
  high-esr: 0.8
  high-serum-amyloid-a: 0.8
  joint-pain: 0.55
  leukocytosis: 0.7
  lymphadenopathy: 0.25
  malaise: 0.47
  myalgia: 0.7
  periodic-fever: 0.95
  periorbital-edema: 0.25
  pleuritic-chest-pain: 0.25
  prolonged-fever: 0.55
  proteinuria: 0.1
  recurrent-abdominal-pain: 0.7
  red-eye: 0.25
  skin-erythema: 0.3
  steroid-responsive: 0.8
  sweating: 0.17
  symptoms-since-childhood: 0.7
  tnfrsf1a-mutation: 0.95
  diarrhea: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bruising: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  uveitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
