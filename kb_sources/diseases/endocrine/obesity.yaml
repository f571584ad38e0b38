# yaml-language-server: $schema=../../schema/disease.json
name: Obesity
synonyms: [morbid obesity, obesity disorder, class III obesity, exogenous obesity]
mondo: MONDO:0011122
icd10cm: [E66.0, E66.8, E66.9]
prior: 0.0005
ages: {"<15": 0.4, 15-44: 1.2, 45-64: 1.4, 65+: 0.5}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
causes:
  obstructive-sleep-apnea: 0.25
  type-2-diabetes-mellitus: 0.18
risks:
  sedentary: 2.5
  rich-diet: 3
  antipsychotic-use: 2
  family-diabetes: 1.5
  known-hypertension: 1.5
  known-sleep-apnea: 4
  known-polycystic-ovaries: 3
findings:
  course-months: 0.95
  obesity: 0.95
  central-obesity: 0.7
  gradual-onset: 0.7
  weight-gain: 0.65
  fatty-liver: 0.55
  severe-obesity: 0.5
  low-vitamin-d: 0.45
  snoring: 0.42
  elevated-blood-pressure: 0.4
  high-insulin: 0.4
  high-triglycerides: 0.38
  low-hdl: 0.38
  exertional-dyspnea: 0.35
  fatigue: 0.35
  large-neck: 0.35
  joint-pain: 0.35
  high-cholesterol: 0.32
  knee-pain: 0.28
  low-back-pain: 0.28
  stretch-marks: 0.28
  heartburn: 0.27
  daytime-sleepiness: 0.22
  acanthosis-nigricans: 0.22
  hyperglycemia: 0.22
  increased-appetite: 0.2
  depressed-mood: 0.2
  skin-tags: 0.18
  high-transaminases: 0.18
  binge-eating: 0.15
  bilateral-leg-edema: 0.14
  irregular-menses: 0.12
  stress-incontinence: 0.12
  intertriginous-rash: 0.1
