# yaml-language-server: $schema=../../schema/disease.json
name: Pseudogout
synonyms: [acute CPP crystal arthritis, calcium pyrophosphate arthritis, calcium pyrophosphate deposition disease, CPPD, crowned dens syndrome]
mondo: MONDO:0001314
icd10cm: [M11.1, M11.2, M11.8]
icd9cm: ["712.1", "712.2", "712.3"]
expected: 0.0002
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 0.5, 65+: 4.8}
usual_ages: {from: 56, to: 92}
urgency: urgent
course: relapsing
risks:
  known-endocrine-neoplasia: 4
  known-hemochromatosis: 14
  known-hypothyroidism: 1.3
  known-osteoarthritis: 3
  loop-diuretic-use: 1.7
  prior-joint-injury: 2.5
  prior-kidney-stones: 1.3
  recent-hospitalization: 4
  recent-infection: 1.5
  recent-surgery: 5
  recent-trauma: 2
findings:
  ankle-pain: 0.17
  chills: 0.03
  chondrocalcinosis: 0.66
  cloudy-synovial-fluid: 0.42
  confusion: 0.03
  course-days: 0.42
  course-hours: 0.45
  course-months: 0.05
  course-weeks: 0.08
  cppd-crystals: 0.92
  elbow-pain: 0.08
  episodic-course: 0.17
  fever: 0.17
  gait-disturbance: 0.3
  hand-joint-pain: 0.03
  hand-swelling: 0.1
  high-crp: 0.75
  high-esr: 0.65
  high-ferritin: 0.03
  high-pth: 0.03
  high-transferrin-saturation: 0.03
  hot-joint: 0.66
  hypercalcemia: 0.03
  hypomagnesemia: 0.03
  joint-crepitus: 0.03
  joint-effusion: 0.66
  joint-pain: 0.95
  joint-space-narrowing: 0.17
  joint-stiffness: 0.32
  joint-swelling: 0.88
  joint-tenderness: 0.66
  knee-pain: 0.55
  knee-swelling: 0.52
  leukocytosis: 0.17
  low-grade-fever: 0.14
  marked-esr: 0.17
  mcp-arthritis: 0.03
  monoarthritis: 0.66
  morning-stiffness: 0.03
  neck-pain: 0.03
  neutrophilia: 0.17
  nsaid-response: 0.3
  oligoarthritis: 0.17
  osteophytes: 0.17
  pain-on-passive-motion: 0.17
  podagra: 0.03
  recurrent-joint-attacks: 0.17
  reduced-joint-motion: 0.42
  reduced-neck-motion: 0.04
  severe-pain: 0.42
  shoulder-pain: 0.1
  skin-erythema: 0.32
  skin-warmth: 0.42
  soft-tissue-calcification: 0.1
  subchondral-sclerosis: 0.03
  sudden-onset: 0.42
  symmetric-polyarthritis: 0.03
  symptoms-resolved: 0.15
  synovial-inflammatory: 0.66
  unable-to-bear-weight: 0.32
  worse-with-use: 0.35
  wrist-pain: 0.25
  wrist-swelling: 0.2
