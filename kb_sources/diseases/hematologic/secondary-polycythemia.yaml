# yaml-language-server: $schema=../../schema/disease.json
name: Secondary polycythemia
synonyms: [secondary erythrocytosis, hypoxic polycythemia, testosterone-induced erythrocytosis, smoker's polycythemia]
mondo: MONDO:0020115
icd10cm: [D75.1]
expected: 0.00006
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.6, 65+: 1.5}
usual_ages: {from: 28, to: 79}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  heavy-smoking: 4
  known-copd: 5
  known-sleep-apnea: 5
  androgen-use: 30
  high-altitude: 10
  known-congenital-heart-disease: 10
  sglt2-inhibitor-use: 3
  prior-kidney-transplant: 8
findings:
  abnormal-sleep-study: 0.22
  blurred-vision: 0.09
  chronic-cough: 0.2
  clubbing: 0.09
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.12
  cyanosis: 0.14
  daytime-sleepiness: 0.2
  dizziness: 0.25
  elevated-blood-pressure: 0.45
  erythrocytosis: 0.95
  exertional-dyspnea: 0.35
  facial-plethora: 0.42
  fatigue: 0.42
  flushing: 0.14
  generalized-weakness: 0.19
  headache: 0.35
  high-androgens: 0.14
  high-bicarbonate: 0.17
  high-carboxyhemoglobin: 0.2
  high-erythropoietin: 0.5
  hypercapnia: 0.15
  hyperuricemia: 0.2
  hyperviscosity: 0.08
  hypoxemia: 0.35
  incidental-presentation: 0.5
  leg-edema: 0.14
  obesity: 0.42
  obstructive-spirometry: 0.28
  paresthesia: 0.08
  poor-concentration: 0.12
  pulmonary-hypertension: 0.14
  renal-mass: 0.03
  right-to-left-shunt: 0.04
  snoring: 0.3
  tinnitus: 0.08
  wheezing: 0.14
  witnessed-apnea: 0.17
