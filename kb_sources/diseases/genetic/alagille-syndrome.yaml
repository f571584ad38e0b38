# yaml-language-server: $schema=../../schema/disease.json
name: Alagille syndrome
synonyms: [arteriohepatic dysplasia, Alagille-Watson syndrome, syndromic bile duct paucity]
mondo: MONDO:0007318
icd10cm: [Q44.71]
expected: 0.0000005
ages: {"<15": 5.5, 15-44: 0.35, 45-64: 0.06, 65+: 0.02}
usual_ages: {from: 0, to: 30}
urgency: urgent
course: chronic
risks:
  family-liver-disease: 5
  family-similar-illness: 6
findings:
  bile-duct-paucity: 0.62
  conjugated-hyperbilirubinemia: 0.78
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.28
  dark-urine: 0.25
  dysmorphic-features: 0.75
  failure-to-thrive: 0.48
  frontal-bossing: 0.55
  germline-variant: 0.72
  hepatomegaly: 0.52
  high-alkaline-phosphatase: 0.65
  high-bile-acids: 0.48
  high-cholesterol: 0.52
  high-ggt: 0.82
  high-transaminases: 0.78
  hypertelorism: 0.32
  jaundice: 0.78
  low-vitamin-d: 0.2
  pale-stools: 0.32
  posterior-embryotoxon: 0.42
  prolonged-neonatal-jaundice: 0.55
  pruritus: 0.55
  renal-malformation: 0.2
  rv-outflow-obstruction: 0.45
  splenomegaly: 0.27
  systolic-murmur: 0.62
  triangular-face: 0.58
  vertebral-malformation: 0.52
  xanthomas: 0.22
  coarse-facial-features: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fetal-growth-restriction: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-puberty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delayed-bone-age: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  downslanting-eyes: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flat-facial-profile: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  small-chin: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  undescended-testis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
