# yaml-language-server: $schema=../../schema/disease.json
name: Felty syndrome
synonyms: [Felty's triad, rheumatoid arthritis with splenomegaly and neutropenia, rheumatoid neutropenia]
mondo: MONDO:0007603
icd10cm: [M05.0]
expected: 0.000001
ages: {"<15": 0.001, 15-44: 0.2, 45-64: 1.7, 65+: 2.3}
usual_ages: {from: 44, to: 79}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
broader: rheumatoid-arthritis
findings:
  ana-positive: 0.6
  anemia: 0.8
  anorexia: 0.16
  anti-ccp: 0.8
  chills: 0.14
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.6
  course-weeks: 0.23
  dizziness: 0.16
  exertional-dyspnea: 0.2
  extensor-nodules: 0.45
  fatigue: 0.6
  fever: 0.45
  generalized-weakness: 0.27
  hepatomegaly: 0.3
  high-crp: 0.8
  high-esr: 0.8
  hypercellular-marrow: 0.45
  joint-erosions: 0.6
  joint-pain: 0.6
  known-rheumatoid-arthritis: 0.9
  leukopenia: 0.9
  lymphadenopathy: 0.18
  malaise: 0.23
  neutropenia: 0.95
  pallor: 0.36
  recurrent-infections: 0.45
  rheumatoid-deformities: 0.6
  rheumatoid-factor: 0.9
  severe-neutropenia: 0.45
  skin-ulcer: 0.18
  splenomegaly: 0.9
  thrombocytopenia: 0.45
  weight-loss: 0.3
  lytic-bone-lesions: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
