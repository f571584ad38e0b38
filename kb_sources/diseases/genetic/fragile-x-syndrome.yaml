# yaml-language-server: $schema=../../schema/disease.json
name: Fragile X syndrome
synonyms: [Martin-Bell syndrome, FXS, fragile X mental retardation syndrome]
mondo: MONDO:0010383
icd10cm: [Q99.2]
prior: 0.000003
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.1, 65+: 0.03}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  family-developmental-disorder: 15
  family-affected-males: 100
  known-autism: 20
  known-adhd: 5
findings:
  course-months: 0.95
  fmr1-expansion: 0.95
  developmental-delay: 0.88
  intellectual-disability: 0.85
  speech-delay: 0.85
  learning-difficulty: 0.8
  long-face-large-ears: 0.68
  poor-concentration: 0.65
  hyperactivity: 0.62
  anxiety: 0.55
  social-communication-deficit: 0.55
  joint-hypermobility: 0.52
  flat-affect: 0.52
  stereotypies: 0.52
  motor-delay: 0.45
  high-arched-palate: 0.42
  large-testes: 0.42
  flat-feet: 0.42
  sensory-sensitivity: 0.42
  recurrent-ear-infections: 0.42
  hypotonia: 0.38
  prognathism: 0.35
  macrocephaly: 0.32
  frontal-bossing: 0.27
  aggression: 0.25
  eye-misalignment: 0.17
  seizure: 0.14
  echo-mitral-prolapse: 0.1
