# yaml-language-server: $schema=../../schema/disease.json
name: Delayed-onset muscle soreness
synonyms: [DOMS, post-exercise muscle soreness, exercise-induced muscle soreness]
icd10cm: [M79.1]
prior: 0.00005  # its codes mostly count patients of other entries
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 13, to: 56}
urgency: routine
course: acute
risks:
  sedentary: 1.6
findings:
  arm-pain: 0.3
  back-pain: 0.14
  better-with-activity: 0.22
  calf-pain: 0.25
  course-days: 0.45
  course-hours: 0.55
  fatigue: 0.25
  gait-disturbance: 0.12
  gradual-onset: 0.45
  high-ck: 0.35
  joint-stiffness: 0.4
  leg-heaviness: 0.15
  leg-pain: 0.55
  muscle-cramps: 0.14
  muscle-swelling: 0.14
  muscle-tenderness: 0.8
  muscle-tension: 0.25
  muscle-weakness: 0.22
  myalgia: 0.95
  nsaid-response: 0.22
  pain-on-changing-position: 0.25
  pain-on-passive-stretch: 0.35
  posterior-thigh-pain: 0.22
  reduced-joint-motion: 0.28
  relief-with-rest: 0.42
  shoulder-pain: 0.12
  strenuous-exercise: 0.94
  worse-with-use: 0.68
