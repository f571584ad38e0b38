# yaml-language-server: $schema=../../schema/disease.json
name: Schnitzler syndrome
synonyms: [urticaria with monoclonal IgM gammopathy, Schnitzler's autoinflammatory syndrome, chronic urticaria with macroglobulinemia]
mondo: MONDO:0018304
icd10cm: [M04.8]
expected: 0.0000003
ages: {"<15": 0.001, 15-44: 0.3, 45-64: 2, 65+: 1.8}
usual_ages: {from: 41, to: 76}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
findings:
  anemia: 0.4
  anorexia: 0.28
  bone-pain: 0.55
  bone-scan-uptake: 0.4
  chills: 0.24
  course-months: 0.96
  course-weeks: 0.04
  evanescent-rash: 0.55
  fatigue: 0.7
  generalized-weakness: 0.32
  headache: 0.16
  high-crp: 0.95
  high-esr: 0.9
  joint-pain: 0.7
  leukocytosis: 0.7
  lymphadenopathy: 0.25
  malaise: 0.4
  monoclonal-igm: 0.9
  myalgia: 0.25
  neutrophilia: 0.7
  neutrophilic-dermal-infiltrate: 0.7
  night-sweats: 0.25
  nonitchy-rash: 0.55
  periodic-fever: 0.8
  recurrent-rash: 0.7
  sclerotic-bone-lesions: 0.4
  splenomegaly: 0.1
  truncal-rash: 0.55
  urticaria: 0.95
  weight-loss: 0.25
  hepatomegaly: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pruritus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
