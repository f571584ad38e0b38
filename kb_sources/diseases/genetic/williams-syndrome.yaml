# yaml-language-server: $schema=../../schema/disease.json
name: Williams syndrome
synonyms: [Williams-Beuren syndrome, "7q11.23 deletion syndrome", elfin facies syndrome]
mondo: MONDO:0008678
icd10cm: [Q93.82]
expected: 0.000002
ages: {"<15": 7, 15-44: 0.5, 45-64: 0.06, 65+: 0.01}
usual_ages: {from: 0.1, to: 10}
urgency: routine
course: chronic
risks:
  known-congenital-heart-disease: 30
findings:
  abdominal-hernia: 0.32
  anxiety: 0.42
  aortic-area-murmur: 0.45
  aortic-narrowing: 0.58
  constipation: 0.35
  course-months: 0.95
  deletion-7q11: 0.95
  developmental-delay: 0.85
  dysmorphic-features: 0.92
  ecg-lvh: 0.25
  echo-aortic-stenosis: 0.35
  elevated-blood-pressure: 0.35
  elfin-facies: 0.85
  enamel-defects: 0.48
  epicanthal-folds: 0.35
  eye-misalignment: 0.35
  failure-to-thrive: 0.55
  flat-nasal-bridge: 0.52
  fragmented-sleep: 0.35
  fussiness: 0.3
  hearing-loss: 0.25
  high-tsh: 0.2
  hoarseness: 0.42
  hyperactivity: 0.4
  hyperacusis: 0.62
  hypercalcemia: 0.22
  hypercalciuria: 0.22
  hypotonia: 0.48
  intellectual-disability: 0.72
  joint-hypermobility: 0.42
  learning-difficulty: 0.65
  low-birth-weight: 0.35
  malocclusion: 0.45
  microcephaly: 0.25
  motor-delay: 0.6
  nephrocalcinosis: 0.09
  overfriendly-personality: 0.75
  periorbital-edema: 0.45
  poor-concentration: 0.52
  poor-feeding: 0.48
  recurrent-ear-infections: 0.35
  renal-artery-narrowing: 0.15
  rv-outflow-obstruction: 0.35
  short-stature: 0.5
  small-chin: 0.35
  speech-delay: 0.52
  systolic-ejection-murmur: 0.68
  vomiting: 0.22
  abdominal-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coarse-facial-features: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gait-disturbance: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macroglossia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  phonophobia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tremor: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bunion: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  colonic-diverticula: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  compulsions: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-mitral-regurgitation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flat-feet: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-ck: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-stiffness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  knock-knees: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  kyphosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  proteinuria: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sensorineural-hearing-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  spasticity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  visual-disturbance: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bicuspid-aortic-valve: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cardiomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delayed-bone-age: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-regression: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysarthria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  early-puberty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gallstones: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gingival-hyperplasia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
