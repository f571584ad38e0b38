# yaml-language-server: $schema=../../schema/disease.json
name: Metabolic syndrome
synonyms: [insulin resistance syndrome, dysmetabolic syndrome]
icd10cm: [E88.81]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 25, to: 74}
urgency: routine
course: chronic
risks:
  antipsychotic-use: 2.5
  family-diabetes: 1.8
  known-hyperlipidemia: 2
  known-hypertension: 2
  known-polycystic-ovaries: 3
  known-prediabetes: 4
  known-sleep-apnea: 2.5
  rich-diet: 2
  sedentary: 2
findings:
  abnormal-glucose-tolerance: 0.58
  acanthosis-nigricans: 0.25
  central-obesity: 0.9
  course-months: 0.92
  course-weeks: 0.04
  daytime-sleepiness: 0.15
  elevated-blood-pressure: 0.78
  erectile-dysfunction: 0.22
  exertional-dyspnea: 0.15
  fatigue: 0.25
  fatty-liver: 0.5
  gradual-onset: 0.5
  high-cholesterol: 0.45
  high-crp: 0.3
  high-ggt: 0.2
  high-hba1c: 0.25
  high-insulin: 0.55
  high-transaminases: 0.22
  high-triglycerides: 0.75
  hyperglycemia: 0.38
  hyperuricemia: 0.28
  incidental-presentation: 0.55
  increased-appetite: 0.1
  irregular-menses: 0.12
  large-neck: 0.25
  low-hdl: 0.7
  obesity: 0.75
  overweight: 0.92
  skin-tags: 0.2
  snoring: 0.3
  weight-gain: 0.48
