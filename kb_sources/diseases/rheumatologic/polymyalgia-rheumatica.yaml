# yaml-language-server: $schema=../../schema/disease.json
name: Polymyalgia rheumatica
synonyms: [PMR, polymyalgia]
mondo: MONDO:0019735
icd10cm: [M35.3]
icd9cm: ["725"]
expected: 0.0001
ages: {"<15": 0.001, 15-44: 0.003, 45-64: 0.5, 65+: 4.8}
usual_ages: {from: 57, to: 87}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
causes:
  anemia-of-chronic-disease: 0.25
  giant-cell-arteritis: 0.12
risks:
  known-polymyalgia: 70
  northern-european-ancestry: 2
findings:
  anemia: 0.42
  anorexia: 0.25
  arm-pain: 0.42
  back-stiffness: 0.03
  better-with-activity: 0.35
  buttock-pain: 0.17
  carpal-tunnel: 0.03
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.33
  course-weeks: 0.56
  depressed-mood: 0.17
  extreme-esr: 0.17
  fatigue: 0.55
  fever: 0.22
  functional-impairment: 0.45
  gait-disturbance: 0.15
  generalized-weakness: 0.17
  girdle-pain: 0.92
  gradual-onset: 0.17
  hand-joint-pain: 0.14
  hand-swelling: 0.07
  high-alkaline-phosphatase: 0.03
  high-crp: 0.93
  high-esr: 0.88
  hip-pain: 0.66
  insomnia: 0.17
  jaw-claudication: 0.03
  joint-pain: 0.42
  joint-stiffness: 0.65
  joint-swelling: 0.17
  joint-tenderness: 0.03
  leg-pain: 0.35
  loss-of-independence: 0.25
  low-back-pain: 0.17
  low-grade-fever: 0.17
  malaise: 0.42
  marked-esr: 0.66
  morning-stiffness: 0.88
  muscle-tenderness: 0.17
  myalgia: 0.66
  neck-pain: 0.42
  neck-stiffness: 0.35
  night-pain: 0.17
  night-sweats: 0.03
  nsaid-response: 0.1
  nsaid-use: 0.17
  pain-on-changing-position: 0.35
  pain-on-passive-motion: 0.17
  pain-waking-at-night: 0.17
  painful-arc: 0.28
  pallor: 0.03
  posterior-thigh-pain: 0.14
  prolonged-morning-stiffness: 0.8
  proximal-weakness: 0.14
  puffy-fingers: 0.03
  rapid-steroid-response: 0.82
  reduced-joint-motion: 0.42
  scalp-tenderness: 0.03
  shoulder-night-pain: 0.42
  shoulder-pain: 0.9
  steroid-responsive: 0.82
  stiff-shoulder: 0.65
  sudden-onset: 0.35
  symmetric-polyarthritis: 0.03
  symptoms-worse-at-night: 0.25
  temporal-headache: 0.03
  thrombocytosis: 0.17
  unable-to-raise-arm: 0.42
  weight-loss: 0.25
  worse-in-morning: 0.75
  wrist-pain: 0.17
