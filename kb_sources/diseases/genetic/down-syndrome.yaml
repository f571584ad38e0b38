# yaml-language-server: $schema=../../schema/disease.json
name: Down syndrome
synonyms:
  - trisomy 21
  - Down's syndrome
  - trisomy 21 syndrome
mondo: MONDO:0008608
icd10cm: [Q90]
expected: 0.00004
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.3, 65+: 0.02}
usual_ages: {from: 0, to: 0.7}
urgency: routine
course: chronic
causes:
  duodenal-atresia: 0.04
  ventricular-septal-defect: 0.18
  hypothyroidism: 0.15
risks:
  newborn: 20
findings:
  abnormal-skull-shape: 0.45
  atlantoaxial-subluxation: 0.08
  cataract: 0.08
  circulating-blasts: 0.04
  clinodactyly: 0.48
  congenital-anomalies: 0.3
  constipation: 0.25
  course-months: 0.8
  developmental-delay: 0.78
  double-bubble-sign: 0.04
  dysmorphic-features: 0.92
  echo-atrial-shunt: 0.3
  echo-ductal-flow: 0.12
  echo-ventricular-shunt: 0.3
  epicanthal-folds: 0.6
  eye-misalignment: 0.25
  flat-back-of-head: 0.4
  flat-facial-profile: 0.75
  flat-feet: 0.3
  flat-nasal-bridge: 0.68
  floppy-infant: 0.45
  hearing-loss: 0.38
  heart-murmur: 0.42
  high-tsh: 0.2
  hypotonia: 0.8
  increased-nuchal-translucency: 0.45
  intellectual-disability: 0.68
  jaundice: 0.15
  joint-hypermobility: 0.58
  large-fontanelle: 0.25
  learning-difficulty: 0.55
  low-set-ears: 0.52
  macroglossia: 0.3
  malformed-ear: 0.1
  microcephaly: 0.25
  motor-delay: 0.65
  nystagmus: 0.1
  obesity: 0.22
  onset-at-birth: 0.8
  poor-feeding: 0.32
  poor-moro: 0.35
  protruding-tongue: 0.52
  pulmonary-hypertension: 0.1
  recurrent-ear-infections: 0.3
  recurrent-respiratory-infections: 0.3
  short-fingers: 0.52
  short-stature: 0.58
  single-palmar-crease: 0.48
  small-chin: 0.1
  small-hands-feet: 0.4
  snoring: 0.32
  speech-delay: 0.58
  trisomy-21: 0.95
  umbilical-bulge: 0.12
  upslanting-eyes: 0.8
  webbed-neck: 0.25
  neutrophilia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythrocytosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytopenia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-puberty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  amblyopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  conductive-hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delayed-bone-age: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  heartburn: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  imperforate-anus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
