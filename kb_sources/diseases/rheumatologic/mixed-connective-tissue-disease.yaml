# yaml-language-server: $schema=../../schema/disease.json
name: Mixed connective tissue disease
synonyms: [MCTD, Sharp syndrome, anti-U1-RNP overlap syndrome]
mondo: MONDO:0005854
icd10cm: [M35.1]
expected: 0.00001
ages: {"<15": 0.3, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 15, to: 63}
sexes: {male: 1, female: 7}
urgency: routine
course: chronic
risks:
  family-autoimmune-disease: 3
findings:
  ana-positive: 0.95
  anemia: 0.42
  anti-rnp: 0.95
  anti-ro: 0.25
  course-days: 0.02
  course-months: 0.83
  course-weeks: 0.15
  digital-ulcers: 0.14
  dry-cough: 0.2
  dry-eyes: 0.2
  dry-mouth: 0.22
  dysphagia: 0.32
  esophageal-aperistalsis: 0.3
  exertional-dyspnea: 0.4
  facial-numbness: 0.07
  fatigue: 0.72
  fever: 0.27
  generalized-weakness: 0.32
  ground-glass-opacities: 0.22
  hair-loss: 0.22
  hand-joint-pain: 0.62
  headache: 0.17
  heartburn: 0.42
  high-ck: 0.35
  high-crp: 0.35
  high-esr: 0.72
  high-igg: 0.55
  interstitial-opacities: 0.32
  leukopenia: 0.35
  low-complement: 0.2
  low-dlco: 0.48
  lymphadenopathy: 0.17
  lymphopenia: 0.3
  malar-rash: 0.22
  morning-stiffness: 0.42
  myalgia: 0.48
  nailfold-capillary-changes: 0.52
  oral-ulcers: 0.12
  pericardial-effusion: 0.17
  photosensitivity: 0.2
  pleural-effusion: 0.14
  pleuritic-chest-pain: 0.18
  polyarthralgia: 0.8
  polyclonal-gammopathy: 0.62
  proteinuria: 0.12
  proximal-weakness: 0.32
  puffy-fingers: 0.7
  pulmonary-hypertension: 0.15
  raynaud-phenomenon: 0.88
  restrictive-spirometry: 0.28
  rheumatoid-factor: 0.42
  sclerodactyly: 0.35
  symmetric-polyarthritis: 0.52
  telangiectasias: 0.17
  thrombocytopenia: 0.12
  weight-loss: 0.22
  worse-with-cold: 0.5
  anasarca: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  avascular-necrosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythema-nodosum: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-stiffness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-total-protein: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lytic-bone-lesions: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malaise: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  membranous-pattern: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-bleeding-time: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
