# yaml-language-server: $schema=../../schema/disease.json
name: Postherpetic neuralgia
synonyms:
  - PHN
  - post-shingles pain
  - post-herpetic neuralgia
  - nerve pain after shingles
mondo: MONDO:0041052
icd10cm: [B02.22, B02.29]
expected: 0.00008
ages: {"<15": 0.005, 15-44: 0.15, 45-64: 1, 65+: 5}
usual_ages: {from: 48, to: 89}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  known-diabetes: 1.4
  known-immunocompromise: 2.5
findings:
  abdominal-pain: 0.1
  allodynia: 0.7
  anorexia: 0.14
  antiviral-use: 0.3
  anxiety: 0.2
  atrophic-scars: 0.32
  back-pain: 0.22
  band-like-trunk-sensation: 0.22
  burning-pain: 0.75
  course-days: 0.03
  course-months: 0.7
  course-weeks: 0.27
  depressed-mood: 0.22
  dermatomal-numbness: 0.35
  dermatomal-pain: 0.85
  dermatomal-rash: 0.22
  facial-pain: 0.18
  fatigue: 0.22
  flank-pain: 0.14
  formication: 0.14
  functional-impairment: 0.2
  gabapentinoid-use: 0.3
  hyperpigmented-patches: 0.25
  hypopigmented-patches: 0.14
  insomnia: 0.42
  lancinating-facial-pain: 0.08
  pain-waking-at-night: 0.35
  paresthesia: 0.38
  periorbital-headache: 0.12
  prior-shingles: 0.93
  pruritus: 0.28
  rib-pain: 0.17
  scalp-tenderness: 0.1
  seconds-long-pain: 0.35
  sensory-loss: 0.42
  severe-pain: 0.32
  skin-burning: 0.55
  skin-tenderness: 0.55
  unilateral-chest-pain: 0.35
  upper-back-pain: 0.17
  weight-loss: 0.08
