# yaml-language-server: $schema=../../schema/disease.json
name: Prediabetes
synonyms: [impaired glucose tolerance, impaired fasting glucose, borderline diabetes]
mondo: MONDO:0006920
icd10cm: [R73.0]
expected: 0.00004
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.6, 65+: 1.4}
usual_ages: {from: 25, to: 78}
urgency: routine
course: chronic
risks:
  family-diabetes: 2
  known-hypertension: 1.5
  known-polycystic-ovaries: 2.5
  known-prediabetes: 8
  sedentary: 1.6
findings:
  abnormal-glucose-tolerance: 0.85
  acanthosis-nigricans: 0.15
  central-obesity: 0.55
  course-months: 0.85
  elevated-blood-pressure: 0.42
  fatigue: 0.18
  fatty-liver: 0.3
  high-hba1c: 0.35
  high-triglycerides: 0.38
  hyperglycemia: 0.35
  incidental-presentation: 0.8
  low-hdl: 0.35
  obesity: 0.48
  overweight: 0.4
  skin-tags: 0.12
  weight-gain: 0.3
