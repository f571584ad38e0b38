# yaml-language-server: $schema=../../schema/disease.json
name: Statin myopathy
synonyms:
  - statin-induced myopathy
  - statin myalgia
  - statin-associated muscle symptoms
  - statin-induced myositis
icd10cm: [G72.0]
expected: 0.00004
ages: {"<15": 0.005, 15-44: 0.2, 45-64: 1.5, 65+: 2.6}
usual_ages: {from: 45, to: 82}
urgency: routine
course: chronic
causes:
  rhabdomyolysis: 0.08
risks:
  amiodarone-use: 2.5
  antifungal-use: 5
  calcineurin-inhibitor-use: 6
  dose-increase: 8
  fibrate-use: 4
  known-hypothyroidism: 2
  known-kidney-disease: 2
  macrolide-use: 6
  new-medication: 5
findings:
  anti-hmgcr: 0.04
  arm-pain: 0.2
  back-pain: 0.12
  calf-pain: 0.3
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.35
  course-weeks: 0.45
  dark-urine: 0.12
  emg-myopathic: 0.27
  exercise-intolerance: 0.32
  extreme-ck: 0.1
  fatigue: 0.5
  gait-disturbance: 0.17
  generalized-weakness: 0.3
  girdle-pain: 0.2
  gradual-onset: 0.5
  high-aldolase: 0.35
  high-ck: 0.68
  high-creatinine: 0.1
  high-ldh: 0.27
  high-myoglobin: 0.25
  high-transaminases: 0.35
  joint-pain: 0.12
  leg-pain: 0.55
  leg-weakness: 0.4
  malaise: 0.17
  muscle-cramps: 0.4
  muscle-edema-mri: 0.22
  muscle-tenderness: 0.4
  muscle-weakness: 0.58
  myalgia: 0.85
  myoglobinuria: 0.1
  necrotizing-myopathy-histology: 0.08
  proximal-weakness: 0.48
  recurrent-falls: 0.07
  shoulder-pain: 0.17
  statin-use: 0.95
  symmetric-limb-weakness: 0.35
  worse-with-use: 0.3
