# yaml-language-server: $schema=../../schema/disease.json
name: Fetal alcohol syndrome
synonyms: [fetal alcohol spectrum disorder, FASD, alcohol embryopathy, foetal alcohol syndrome]
mondo: MONDO:0016011
icd10cm: [Q86.0]
expected: 0.000005
ages: {"<15": 6, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0, to: 12}
urgency: routine
course: chronic
risks:
  poor-prenatal-care: 20
  childhood-adversity: 6
  known-adhd: 8
findings:
  aggression: 0.28
  brain-malformation: 0.14
  clinodactyly: 0.25
  course-months: 0.92
  defiance: 0.3
  developmental-delay: 0.72
  dysmorphic-features: 0.85
  echo-ventricular-shunt: 0.1
  epicanthal-folds: 0.38
  executive-dysfunction: 0.55
  eye-misalignment: 0.2
  failure-to-thrive: 0.42
  flat-facial-profile: 0.42
  flat-nasal-bridge: 0.45
  fragmented-sleep: 0.35
  growth-delay: 0.68
  hand-clumsiness: 0.35
  hearing-loss: 0.15
  heart-murmur: 0.2
  hyperactivity: 0.62
  hypotonia: 0.2
  impulsivity: 0.52
  intellectual-disability: 0.38
  irritability: 0.3
  learning-difficulty: 0.75
  low-birth-weight: 0.58
  low-set-ears: 0.2
  memory-loss: 0.35
  microcephaly: 0.6
  motor-delay: 0.4
  poor-concentration: 0.68
  poor-feeding: 0.28
  prenatal-alcohol-exposure: 0.92
  ptosis: 0.15
  seizure: 0.07
  short-palpebral-fissures: 0.75
  short-stature: 0.55
  single-palmar-crease: 0.15
  small-chin: 0.32
  smooth-philtrum: 0.82
  speech-delay: 0.52
  symptoms-at-home-and-school: 0.48
  underweight: 0.35
  fetal-growth-restriction: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-stiffness: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  small-eyes: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
