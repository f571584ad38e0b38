# yaml-language-server: $schema=../../schema/disease.json
name: Juvenile idiopathic arthritis
synonyms: [JIA, juvenile rheumatoid arthritis, juvenile chronic arthritis, systemic juvenile idiopathic arthritis, oligoarticular juvenile arthritis]
mondo: MONDO:0011429
icd10cm: [M08]
prior: 0.00004
ages: {"<15": 1, 15-44: 0.08, 45-64: 0.003, 65+: 0.001}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  family-autoimmune-disease: 3
  family-psoriasis: 2
findings:
  joint-swelling: 0.9
  joint-pain: 0.85
  synovial-inflammatory: 0.75
  reduced-joint-motion: 0.72
  morning-stiffness: 0.7
  joint-stiffness: 0.68
  joint-effusion: 0.68
  knee-swelling: 0.65
  high-esr: 0.65
  course-months: 0.6
  knee-pain: 0.58
  high-crp: 0.58
  worse-in-morning: 0.55
  joint-tenderness: 0.55
  gait-disturbance: 0.55
  synovial-pannus: 0.52
  oligoarthritis: 0.5
  ana-positive: 0.48
  nsaid-response: 0.48
  prolonged-morning-stiffness: 0.42
  better-with-activity: 0.42
  fatigue: 0.42
  ankle-pain: 0.38
  course-weeks: 0.35
  anemia: 0.35
  thrombocytosis: 0.32
  wrist-pain: 0.28
  hand-joint-pain: 0.28
  symmetric-polyarthritis: 0.25
  leukocytosis: 0.24
  joint-contractures: 0.22
  fever: 0.22
  uveitis: 0.14
  growth-delay: 0.14
  weight-loss: 0.14
  high-ferritin: 0.14
  hla-b27: 0.14
  joint-erosions: 0.14
  quotidian-fever: 0.13
  salmon-rash: 0.12
  enthesitis: 0.11
  lymphadenopathy: 0.11
  leg-length-difference: 0.1
  dactylitis: 0.07
  splenomegaly: 0.07
  rheumatoid-factor: 0.07
  course-days: 0.05
