# yaml-language-server: $schema=../../schema/disease.json
name: Gaucher disease
synonyms: [glucocerebrosidase deficiency, Gaucher disease type 1, acid beta-glucosidase deficiency, Gaucher's disease]
mondo: MONDO:0018150
icd10cm: [E75.22]
expected: 0.000002
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 0.6, to: 60}
urgency: routine
course: chronic
risks:
  ashkenazi-ancestry: 25
  consanguinity: 10
  family-similar-illness: 4
findings:
  abdominal-distension: 0.42
  abdominal-pain: 0.3
  abnormal-saccades: 0.1
  anemia: 0.62
  avascular-necrosis: 0.17
  back-pain: 0.18
  bone-pain: 0.48
  bruising: 0.42
  cd68-positive: 0.08
  course-months: 0.95
  course-weeks: 0.05
  developmental-delay: 0.08
  early-satiety: 0.22
  epistaxis: 0.27
  erlenmeyer-deformity: 0.42
  failure-to-thrive: 0.12
  fatigue: 0.58
  gallstones: 0.15
  gaucher-cells: 0.88
  gba-mutation: 0.94
  growth-delay: 0.27
  gum-bleeding: 0.12
  hepatomegaly: 0.7
  high-ace: 0.48
  high-chitotriosidase: 0.88
  high-ferritin: 0.65
  high-transaminases: 0.2
  hip-pain: 0.18
  joint-pain: 0.25
  leukopenia: 0.3
  low-bone-density: 0.48
  low-glucocerebrosidase: 0.95
  low-hdl: 0.45
  luq-mass: 0.25
  luq-pain: 0.18
  lytic-bone-lesions: 0.15
  massive-splenomegaly: 0.45
  menorrhagia: 0.12
  monoclonal-protein: 0.1
  pain-crisis: 0.15
  pallor: 0.32
  pancytopenia: 0.22
  pathologic-fracture: 0.1
  petechiae: 0.12
  polyclonal-gammopathy: 0.27
  splenic-lesions: 0.17
  splenomegaly: 0.92
  thrombocytopenia: 0.8
  weight-loss: 0.15
  absent-puberty: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delayed-bone-age: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-regression: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fever: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  generalized-seizure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hydrops-fetalis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ichthyosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  interstitial-opacities: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-stiffness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  opisthotonus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
