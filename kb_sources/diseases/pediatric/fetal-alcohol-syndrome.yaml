# yaml-language-server: $schema=../../schema/disease.json
name: Fetal alcohol syndrome
synonyms: [fetal alcohol spectrum disorder, FASD, alcohol embryopathy, foetal alcohol syndrome]
mondo: MONDO:0016011
icd10cm: [Q86.0]
prior: 0.000005
ages: {"<15": 6, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
urgency: routine
course: chronic
risks:
  poor-prenatal-care: 20
  childhood-adversity: 6
  known-adhd: 8
findings:
  course-months: 0.92
  prenatal-alcohol-exposure: 0.92
  dysmorphic-features: 0.85
  smooth-philtrum: 0.82
  short-palpebral-fissures: 0.75
  learning-difficulty: 0.75
  developmental-delay: 0.72
  growth-delay: 0.68
  poor-concentration: 0.68
  hyperactivity: 0.62
  microcephaly: 0.6
  low-birth-weight: 0.58
  short-stature: 0.55
  speech-delay: 0.52
  impulsivity: 0.52
  symptoms-at-home-and-school: 0.48
  flat-nasal-bridge: 0.45
  flat-facial-profile: 0.42
  failure-to-thrive: 0.42
  epicanthal-folds: 0.38
  intellectual-disability: 0.38
  hand-clumsiness: 0.35
  small-chin: 0.32
  irritability: 0.3
  clinodactyly: 0.25
  heart-murmur: 0.2
  eye-misalignment: 0.2
  ptosis: 0.15
  brain-malformation: 0.14
  echo-ventricular-shunt: 0.1
