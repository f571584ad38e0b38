# yaml-language-server: $schema=../../schema/disease.json
name: X-linked agammaglobulinemia
synonyms: [XLA, Bruton agammaglobulinemia, Bruton disease, BTK deficiency, congenital agammaglobulinemia]
mondo: MONDO:0010421
icd10cm: [D80.0]
expected: 0.0000015
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 0.5, to: 8}
sexes: {male: 200, female: 1}
urgency: routine
course: chronic
causes:
  bronchiectasis: 0.2
  community-acquired-pneumonia: 0.35
  giardiasis: 0.08
  septic-arthritis: 0.07
risks:
  family-affected-males: 80
  family-immunodeficiency: 70
  family-early-death: 8
findings:
  absent-b-cells: 0.95
  absent-tonsils: 0.75
  anemia: 0.25
  anorexia: 0.22
  bronchial-dilation: 0.22
  btk-mutation: 0.92
  campylobacter: 0.06
  chronic-diarrhea: 0.24
  chronic-sinusitis: 0.45
  clubbing: 0.08
  cough: 0.55
  course-days: 0.15
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.12
  crackles: 0.3
  csf-pleocytosis: 0.12
  dyspnea: 0.25
  ear-discharge: 0.28
  enterovirus-test: 0.07
  eye-discharge: 0.16
  failure-to-thrive: 0.25
  fever: 0.62
  giardia: 0.09
  haemophilus-or-moraxella: 0.3
  hearing-loss: 0.1
  high-crp: 0.5
  joint-pain: 0.2
  joint-swelling: 0.17
  leukocytosis: 0.3
  live-vaccine-infection: 0.03
  low-iga: 0.93
  low-igg: 0.95
  low-igm: 0.92
  low-total-protein: 0.35
  nasal-congestion: 0.24
  neutropenia: 0.17
  pneumococcus: 0.28
  poor-vaccine-response: 0.9
  positive-blood-culture: 0.17
  productive-cough: 0.35
  pseudomonas: 0.11
  pulmonary-infiltrate: 0.42
  purulent-nasal-discharge: 0.35
  recurrent-ear-infections: 0.7
  recurrent-infections: 0.93
  recurrent-respiratory-infections: 0.85
  recurrent-skin-infections: 0.25
  sinus-opacification: 0.35
  skin-ulcer: 0.05
  staphylococcus-aureus: 0.14
  symptoms-since-childhood: 0.6
  fatigue: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypocalcemia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sensorineural-hearing-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hair-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
