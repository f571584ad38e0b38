# yaml-language-server: $schema=../../schema/disease.json
name: Delayed-onset muscle soreness
synonyms: [DOMS, post-exercise muscle soreness, exercise-induced muscle soreness]
icd10cm: [M79.1]
prior: 0.00005  # its codes mostly count patients of other entries
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 13, to: 56}
urgency: routine
course: acute
findings:
  arm-pain: 0.3
  course-days: 0.45
  course-hours: 0.55
  fatigue: 0.25
  high-ck: 0.45
  joint-stiffness: 0.4
  leg-pain: 0.55
  muscle-swelling: 0.14
  muscle-tenderness: 0.8
  muscle-weakness: 0.22
  myalgia: 0.95
  pain-on-passive-stretch: 0.35
  reduced-joint-motion: 0.28
  relief-with-rest: 0.42
  strenuous-exercise: 0.94
  worse-with-use: 0.68
