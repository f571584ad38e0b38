# yaml-language-server: $schema=../../schema/disease.json
name: Hyperlipidemia
synonyms: [mixed hyperlipidemia, dyslipidemia, polygenic hypercholesterolemia, high cholesterol, hypercholesterolemia]
mondo: MONDO:0021187
icd10cm: [E78.2, E78.5, E78.00]
expected: 0.0003
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.8, 65+: 1.7}
usual_ages: {from: 28, to: 78}
urgency: routine
course: chronic
risks:
  family-high-cholesterol: 3
  fibrate-use: 6
  known-diabetes: 2
  obesity: 2
  rich-diet: 2
  sedentary: 2
  statin-use: 3
findings:
  carotid-bruit: 0.03
  central-obesity: 0.3
  corneal-arcus: 0.07
  course-days: 0.01
  course-months: 0.96
  course-weeks: 0.03
  elevated-blood-pressure: 0.3
  fatigue: 0.08
  fatty-liver: 0.18
  high-cholesterol: 0.95
  high-hba1c: 0.15
  high-transaminases: 0.12
  high-triglycerides: 0.55
  hyperglycemia: 0.18
  hyperuricemia: 0.15
  incidental-presentation: 0.85
  lipemic-serum: 0.04
  low-hdl: 0.45
  overweight: 0.45
  very-high-ldl: 0.18
  very-high-triglycerides: 0.03
  weight-gain: 0.15
  xanthomas: 0.07
  yellow-eyelid-plaques: 0.04
