# yaml-language-server: $schema=../../schema/disease.json
name: Juvenile idiopathic arthritis
synonyms:
  - JIA
  - juvenile rheumatoid arthritis
  - juvenile chronic arthritis
  - systemic juvenile idiopathic arthritis
  - oligoarticular juvenile arthritis
  - JRA
  - juvenile arthritis
mondo: MONDO:0011429
icd10cm: [M08]
expected: 0.00004
ages: {"<15": 1, 15-44: 0.08, 45-64: 0.003, 65+: 0.001}
usual_ages: {from: 1.5, to: 15}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  family-autoimmune-disease: 3
  family-psoriasis: 2
  methotrexate-use: 10
findings:
  ana-positive: 0.48
  anemia: 0.35
  ankle-pain: 0.38
  anorexia: 0.15
  anti-ccp: 0.05
  better-with-activity: 0.42
  course-days: 0.05
  course-months: 0.6
  course-weeks: 0.35
  dactylitis: 0.07
  decreased-activity: 0.28
  elbow-pain: 0.15
  enthesitis: 0.11
  fatigue: 0.42
  fever: 0.22
  gait-disturbance: 0.55
  generalized-weakness: 0.19
  growth-delay: 0.14
  hand-joint-pain: 0.28
  hepatomegaly: 0.06
  high-crp: 0.58
  high-esr: 0.65
  high-ferritin: 0.14
  hip-pain: 0.17
  hla-b27: 0.14
  irritability: 0.17
  jaw-pain: 0.07
  joint-contractures: 0.22
  joint-effusion: 0.68
  joint-erosions: 0.14
  joint-pain: 0.85
  joint-stiffness: 0.68
  joint-swelling: 0.9
  joint-tenderness: 0.55
  knee-pain: 0.58
  knee-swelling: 0.65
  leg-length-difference: 0.1
  leukocytosis: 0.24
  lymphadenopathy: 0.11
  morning-stiffness: 0.7
  muscle-atrophy: 0.18
  neck-pain: 0.1
  nsaid-response: 0.48
  oligoarthritis: 0.5
  periarticular-osteopenia: 0.25
  pip-arthritis: 0.2
  polyarthralgia: 0.35
  prolonged-fever: 0.14
  prolonged-morning-stiffness: 0.42
  quotidian-fever: 0.13
  reduced-joint-motion: 0.72
  rheumatoid-factor: 0.07
  salmon-rash: 0.12
  skin-warmth: 0.35
  splenomegaly: 0.07
  symmetric-polyarthritis: 0.25
  synovial-inflammatory: 0.75
  synovial-pannus: 0.52
  tenosynovitis: 0.2
  thrombocytosis: 0.32
  uveitis: 0.14
  weight-loss: 0.14
  worse-in-morning: 0.55
  wrist-pain: 0.28
