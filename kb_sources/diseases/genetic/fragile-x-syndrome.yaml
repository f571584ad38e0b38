# yaml-language-server: $schema=../../schema/disease.json
name: Fragile X syndrome
synonyms: [Martin-Bell syndrome, FXS, fragile X mental retardation syndrome]
mondo: MONDO:0010383
icd10cm: [Q99.2]
expected: 0.000003
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 1.5, to: 14}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  family-developmental-disorder: 15
  family-affected-males: 100
  known-autism: 20
  known-adhd: 5
findings:
  aggression: 0.25
  anxiety: 0.55
  course-months: 0.95
  defiance: 0.3
  developmental-delay: 0.88
  dysmorphic-features: 0.7
  echo-mitral-prolapse: 0.1
  echolalia: 0.3
  eye-misalignment: 0.17
  flat-affect: 0.52
  flat-feet: 0.42
  fmr1-expansion: 0.95
  fragmented-sleep: 0.28
  frontal-bossing: 0.27
  high-arched-palate: 0.42
  hyperactivity: 0.62
  hypotonia: 0.38
  impulsivity: 0.45
  intellectual-disability: 0.85
  irritability: 0.3
  joint-hypermobility: 0.52
  large-testes: 0.42
  learning-difficulty: 0.8
  long-face-large-ears: 0.68
  macrocephaly: 0.32
  motor-delay: 0.45
  poor-concentration: 0.65
  prognathism: 0.35
  recurrent-ear-infections: 0.42
  restricted-interests: 0.35
  scoliosis: 0.12
  seizure: 0.14
  self-mutilation: 0.18
  sensory-sensitivity: 0.42
  social-communication-deficit: 0.55
  social-fear: 0.35
  speech-delay: 0.85
  stereotypies: 0.52
  symptoms-at-home-and-school: 0.4
  symptoms-since-childhood: 0.7
  heartburn: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  otitis-media: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
