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
  known-hyperlipidemia: 1.5
  known-hypertension: 1.5
  known-polycystic-ovaries: 2.5
  known-prediabetes: 8
  rich-diet: 1.6
  sedentary: 1.6
findings:
  abnormal-glucose-tolerance: 0.85
  acanthosis-nigricans: 0.15
  central-obesity: 0.55
  course-days: 0.05
  course-months: 0.85
  course-weeks: 0.1
  daytime-sleepiness: 0.08
  distal-paresthesia: 0.05
  elevated-blood-pressure: 0.42
  fatigue: 0.18
  fatty-liver: 0.3
  gradual-onset: 0.25
  high-cholesterol: 0.35
  high-hba1c: 0.35
  high-insulin: 0.45
  high-transaminases: 0.12
  high-triglycerides: 0.38
  hyperglycemia: 0.35
  incidental-presentation: 0.8
  low-hdl: 0.35
  nocturia: 0.08
  obesity: 0.48
  overweight: 0.78
  polydipsia: 0.04
  skin-tags: 0.12
  snoring: 0.18
  weight-gain: 0.3
