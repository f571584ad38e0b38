# yaml-language-server: $schema=../../schema/disease.json
name: Obesity
synonyms: [morbid obesity, obesity disorder, class III obesity, exogenous obesity]
mondo: MONDO:0011122
icd10cm: [E66.0, E66.8, E66.9]
expected: 0.0005
ages: {"<15": 0.4, 15-44: 1.2, 45-64: 1.4, 65+: 0.5}
usual_ages: {from: 7, to: 68}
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
  abnormal-glucose-tolerance: 0.3
  acanthosis-nigricans: 0.22
  bilateral-leg-edema: 0.14
  binge-eating: 0.15
  central-obesity: 0.7
  course-months: 0.95
  daytime-sleepiness: 0.22
  depressed-mood: 0.2
  elevated-blood-pressure: 0.4
  exercise-intolerance: 0.4
  exertional-dyspnea: 0.35
  fatigue: 0.35
  fatty-liver: 0.55
  gallstones: 0.14
  gradual-onset: 0.7
  heartburn: 0.27
  high-cholesterol: 0.32
  high-crp: 0.3
  high-hba1c: 0.2
  high-insulin: 0.4
  high-transaminases: 0.18
  high-triglycerides: 0.38
  hirsutism: 0.07
  hyperglycemia: 0.22
  hyperuricemia: 0.25
  incidental-presentation: 0.35
  increased-appetite: 0.2
  intertriginous-rash: 0.1
  irregular-menses: 0.12
  joint-pain: 0.35
  knee-pain: 0.28
  large-neck: 0.35
  low-back-pain: 0.28
  low-hdl: 0.38
  low-vitamin-d: 0.45
  obesity: 0.95
  progressive-course: 0.35
  severe-obesity: 0.5
  skin-tags: 0.18
  snoring: 0.42
  stress-incontinence: 0.12
  stretch-marks: 0.28
  sweating: 0.17
  weight-gain: 0.65
  witnessed-apnea: 0.14
