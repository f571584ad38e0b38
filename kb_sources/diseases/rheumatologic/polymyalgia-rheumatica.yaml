# yaml-language-server: $schema=../../schema/disease.json
name: Polymyalgia rheumatica
synonyms: [PMR]
mondo: MONDO:0019735
icd10cm: [M35.3]
icd9cm: ["725"]
expected: 0.00006
ages: {"<15": 0.0001, 15-44: 0.003, 45-64: 0.35, 65+: 2.7}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
causes:
  anemia-of-chronic-disease: 0.25
risks:
  known-polymyalgia: 70
  northern-european-ancestry: 2
findings:
  anemia: 0.5
  anorexia: 0.2
  arm-pain: 0.2
  back-stiffness: 0.025
  better-with-activity: 0.2
  buttock-pain: 0.2
  carpal-tunnel: 0.025
  course-days: 0.025
  course-months: 0.5
  course-weeks: 0.8
  depressed-mood: 0.2
  extreme-esr: 0.2
  fatigue: 0.5
  functional-impairment: 0.2
  gait-disturbance: 0.025
  generalized-weakness: 0.2
  girdle-pain: 0.985
  gradual-onset: 0.2
  high-alkaline-phosphatase: 0.025
  high-crp: 0.985
  high-esr: 0.985
  hip-pain: 0.8
  insomnia: 0.2
  jaw-claudication: 0.025
  joint-pain: 0.5
  joint-stiffness: 0.5
  joint-swelling: 0.2
  joint-tenderness: 0.025
  leg-pain: 0.2
  loss-of-independence: 0.2
  low-back-pain: 0.2
  low-grade-fever: 0.2
  malaise: 0.5
  marked-esr: 0.8
  morning-stiffness: 0.985
  muscle-tenderness: 0.2
  myalgia: 0.8
  neck-pain: 0.5
  neck-stiffness: 0.025
  night-pain: 0.2
  night-sweats: 0.025
  nsaid-response: 0.025
  nsaid-use: 0.2
  pain-on-passive-motion: 0.2
  pain-waking-at-night: 0.2
  pallor: 0.025
  prolonged-morning-stiffness: 0.8
  proximal-weakness: 0.2
  puffy-fingers: 0.025
  rapid-steroid-response: 0.8
  reduced-joint-motion: 0.5
  scalp-tenderness: 0.025
  shoulder-pain: 0.8
  sudden-onset: 0.2
  symmetric-polyarthritis: 0.025
  temporal-headache: 0.025
  thrombocytosis: 0.2
  weight-loss: 0.2
  worse-in-morning: 0.5
  wrist-pain: 0.2
