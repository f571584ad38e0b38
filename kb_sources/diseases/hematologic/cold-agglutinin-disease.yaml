# yaml-language-server: $schema=../../schema/disease.json
name: Cold agglutinin disease
synonyms: [cold autoimmune hemolytic anemia, cold agglutinin syndrome, cold antibody hemolytic anemia, cold hemagglutinin disease]
mondo: MONDO:0018922
icd10cm: [D59.12]
expected: 0.000005
ages: {"<15": 0.05, 15-44: 0.2, 45-64: 1, 65+: 4}
usual_ages: {from: 42, to: 86}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: relapsing
broader: autoimmune-hemolytic-anemia
risks:
  known-blood-cancer: 10
  recent-pneumonia: 6
  cold-exposure: 8
findings:
  acrocyanosis: 0.45
  anemia: 0.92
  blue-toes: 0.14
  clonal-b-cells: 0.5
  cold-induced-hemolysis: 0.95
  complement-only-coombs: 0.78
  conjunctival-pallor: 0.4
  cool-extremities: 0.2
  cough: 0.12
  course-days: 0.2
  course-hours: 0.04
  course-months: 0.5
  course-weeks: 0.26
  dark-urine: 0.28
  digital-gangrene: 0.03
  dizziness: 0.2
  erythroid-hyperplasia: 0.45
  exertional-dyspnea: 0.42
  fatigue: 0.72
  fever: 0.12
  generalized-weakness: 0.35
  hemoglobinuria: 0.16
  high-igm: 0.45
  high-ldh: 0.85
  high-mchc: 0.4
  high-rdw: 0.45
  jaundice: 0.35
  livedo-reticularis: 0.12
  low-c3: 0.35
  low-c4: 0.55
  low-haptoglobin: 0.85
  lymphadenopathy: 0.08
  lymphoplasmacytic-infiltrate: 0.3
  macrocytosis: 0.5
  malaise: 0.25
  monoclonal-igm: 0.62
  mycoplasma-test: 0.1
  pallor: 0.48
  palpitations: 0.17
  positive-coombs: 0.95
  raynaud-phenomenon: 0.22
  red-cell-agglutination: 0.75
  reticulocytosis: 0.72
  rouleaux: 0.12
  seasonal-pattern: 0.25
  severe-anemia: 0.28
  spherocytes: 0.17
  splenomegaly: 0.12
  tachycardia: 0.22
  unconjugated-hyperbilirubinemia: 0.78
  urobilinogen-high: 0.4
  venous-thrombus-on-imaging: 0.06
  worse-with-cold: 0.55
  joint-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
