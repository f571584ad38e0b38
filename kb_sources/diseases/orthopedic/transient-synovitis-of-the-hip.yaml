# yaml-language-server: $schema=../../schema/disease.json
name: Transient synovitis of the hip
synonyms:
  - toxic synovitis
  - irritable hip
  - transient synovitis
  - coxitis fugax
icd10cm: [M67.35]
expected: 0.0001
ages: {"<15": 10, 15-44: 0.05, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 2, to: 10}
sexes: {male: 2.2, female: 1}
urgency: urgent
course: acute
risks:
  recent-diarrheal-illness: 3
  recent-respiratory-infection: 10
  recent-viral-illness: 12
findings:
  anorexia: 0.07
  cough: 0.12
  course-days: 0.44
  course-hours: 0.52
  course-weeks: 0.04
  crying-spells: 0.08
  decreased-activity: 0.22
  externally-rotated-leg: 0.22
  fever: 0.25
  fussiness: 0.12
  gait-disturbance: 0.6
  groin-pain: 0.28
  high-crp: 0.18
  high-esr: 0.16
  hip-groin-pain: 0.42
  hip-pain: 0.8
  joint-effusion: 0.75
  joint-stiffness: 0.18
  joint-tenderness: 0.2
  knee-pain: 0.22
  leg-pain: 0.45
  leukocytosis: 0.12
  limited-hip-abduction: 0.22
  limited-hip-rotation: 0.68
  low-grade-fever: 0.22
  malaise: 0.06
  nasal-congestion: 0.12
  nsaid-response: 0.45
  pain-on-passive-motion: 0.38
  pain-waking-at-night: 0.08
  reduced-joint-motion: 0.7
  relief-with-rest: 0.25
  rhinorrhea: 0.15
  sore-throat: 0.08
  sudden-onset: 0.42
  symptoms-resolved: 0.15
  unable-to-bear-weight: 0.9
  unable-to-walk: 0.2
  worse-in-morning: 0.15
  worse-with-use: 0.45
