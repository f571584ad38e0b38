# yaml-language-server: $schema=../../schema/disease.json
name: Wiskott-Aldrich syndrome
synonyms: [eczema-thrombocytopenia-immunodeficiency syndrome, Aldrich syndrome, X-linked thrombocytopenia]
mondo: MONDO:0010518
icd10cm: [D82.0]
expected: 0.0000007
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.02, 65+: 0.005}
usual_ages: {from: 0.08, to: 4}
sexes: {male: 100, female: 1}
urgency: urgent
course: chronic
causes:
  autoimmune-hemolytic-anemia: 0.14
risks:
  family-affected-males: 80
  family-immunodeficiency: 50
  family-bleeding: 12
  family-early-death: 8
findings:
  anemia: 0.48
  bleeding-since-childhood: 0.5
  bloody-diarrhea: 0.42
  bruising: 0.58
  cmv-test: 0.1
  cough: 0.28
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.17
  ear-discharge: 0.22
  eczematous-rash: 0.78
  eosinophilia: 0.35
  epistaxis: 0.28
  excoriations: 0.25
  failure-to-thrive: 0.25
  fever: 0.35
  gum-bleeding: 0.17
  hematemesis: 0.08
  hematochezia: 0.5
  hematuria: 0.07
  hepatomegaly: 0.12
  high-iga: 0.48
  high-ige: 0.62
  intracranial-hemorrhage: 0.04
  joint-swelling: 0.07
  low-igm: 0.55
  low-t-cells: 0.32
  lymphadenopathy: 0.15
  lymphopenia: 0.25
  marked-thrombocytopenia: 0.75
  microcytosis: 0.3
  pallor: 0.3
  petechiae: 0.72
  pneumococcus: 0.14
  poor-vaccine-response: 0.62
  positive-coombs: 0.14
  prolonged-bleeding: 0.28
  pruritus: 0.48
  purpura: 0.42
  recurrent-ear-infections: 0.58
  recurrent-infections: 0.78
  recurrent-respiratory-infections: 0.55
  recurrent-skin-infections: 0.28
  severe-thrombocytopenia: 0.35
  small-platelets: 0.85
  splenomegaly: 0.16
  thrombocytopenia: 0.95
  wasp-mutation: 0.93
  chronic-diarrhea: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  otitis-media: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-bleeding-time: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dyspnea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigue: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  keratitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neutropenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  urticaria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
