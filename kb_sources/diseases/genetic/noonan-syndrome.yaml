# yaml-language-server: $schema=../../schema/disease.json
name: Noonan syndrome
synonyms: [Noonan's syndrome, Noonan syndrome with multiple lentigines, LEOPARD syndrome]
mondo: MONDO:0018997
icd10cm: [Q87.19]
expected: 0.000004
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 0, to: 20}
urgency: routine
course: chronic
risks:
  known-congenital-heart-disease: 35
  family-similar-illness: 5
  polyhydramnios: 20
findings:
  absent-puberty: 0.18
  asymmetric-septal-hypertrophy: 0.18
  bruising: 0.35
  cafe-au-lait-spots: 0.12
  chest-wall-deformity: 0.62
  chylous-fluid: 0.05
  congenital-lymphedema: 0.14
  course-months: 0.92
  cubitus-valgus: 0.27
  delayed-bone-age: 0.45
  developmental-delay: 0.38
  downslanting-eyes: 0.62
  dysmorphic-features: 0.92
  ecg-left-axis: 0.35
  echo-atrial-shunt: 0.2
  epicanthal-folds: 0.35
  eye-misalignment: 0.3
  failure-to-thrive: 0.35
  flat-nasal-bridge: 0.45
  frontal-bossing: 0.3
  hearing-loss: 0.17
  high-arched-palate: 0.35
  hypertelorism: 0.72
  hypotonia: 0.3
  increased-nuchal-translucency: 0.25
  intellectual-disability: 0.2
  joint-hypermobility: 0.3
  learning-difficulty: 0.32
  low-set-ears: 0.75
  motor-delay: 0.3
  poor-feeding: 0.38
  prolonged-ptt: 0.22
  ptosis: 0.48
  pulmonic-area-murmur: 0.5
  ras-pathway-mutation: 0.82
  rv-outflow-obstruction: 0.52
  scoliosis: 0.17
  shield-chest: 0.38
  short-stature: 0.72
  small-chin: 0.3
  systolic-anterior-motion: 0.06
  systolic-ejection-murmur: 0.55
  triangular-face: 0.27
  undescended-testis: 0.35
  webbed-neck: 0.55
  dysarthria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proptosis: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coarse-hair: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  aortic-narrowing: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sensorineural-hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  short-fingers: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
