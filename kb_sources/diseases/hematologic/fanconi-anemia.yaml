# yaml-language-server: $schema=../../schema/disease.json
name: Fanconi anemia
synonyms: [Fanconi pancytopenia, Fanconi hypoplastic anemia, Fanconi's anaemia]
mondo: MONDO:0019391
icd10cm: [D61.03]
expected: 0.0000015
ages: {"<15": 8, 15-44: 0.7, 45-64: 0.03, 65+: 0.005}
usual_ages: {from: 2, to: 22}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
broader: aplastic-anemia
causes:
  aplastic-anemia: 0.65
  myelodysplastic-syndrome: 0.07
  acute-myeloid-leukemia: 0.05
risks:
  consanguinity: 12
  family-anemia: 5
  ashkenazi-ancestry: 3
  family-blood-cancer: 3
  low-birth-weight: 4
findings:
  anemia: 0.8
  bruising: 0.48
  cafe-au-lait-spots: 0.48
  chromosomal-breakage: 0.95
  congenital-anomalies: 0.45
  course-days: 0.05
  course-months: 0.75
  course-weeks: 0.2
  developmental-delay: 0.12
  dizziness: 0.16
  dysmorphic-features: 0.35
  dysplastic-cells: 0.15
  epistaxis: 0.3
  exertional-dyspnea: 0.2
  failure-to-thrive: 0.25
  fanc-mutation: 0.9
  fatigue: 0.5
  fever: 0.2
  fused-digits: 0.05
  generalized-weakness: 0.23
  gum-bleeding: 0.15
  hearing-loss: 0.1
  heart-murmur: 0.17
  high-afp: 0.3
  high-tsh: 0.2
  hyperpigmentation: 0.4
  hypocellular-marrow: 0.8
  hypopigmented-patches: 0.22
  hypospadias: 0.04
  infertility: 0.08
  macrocytosis: 0.72
  malaise: 0.17
  marked-thrombocytopenia: 0.5
  microcephaly: 0.25
  myelodysplastic-karyotype: 0.08
  neutropenia: 0.62
  pallor: 0.6
  pancytopenia: 0.65
  petechiae: 0.32
  polydactyly: 0.08
  raised-hemoglobin-f: 0.65
  recurrent-infections: 0.28
  renal-malformation: 0.25
  reticulocytopenia: 0.5
  scoliosis: 0.07
  severe-anemia: 0.35
  short-stature: 0.58
  small-chin: 0.12
  small-eyes: 0.22
  thrombocytopenia: 0.88
  thumb-anomaly: 0.45
  transfusion-dependence: 0.25
  triangular-face: 0.15
  undescended-testis: 0.12
  intellectual-disability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  short-palpebral-fissures: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  astigmatism: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epicanthal-folds: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flat-feet: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  frontal-bossing: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-arched-palate: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypertelorism: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  imperforate-anus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  oligohydramnios: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  upslanting-eyes: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  weight-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
