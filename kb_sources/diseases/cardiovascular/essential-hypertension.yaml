# yaml-language-server: $schema=../../schema/disease.json
name: Essential hypertension
synonyms: [hypertension, idiopathic hypertension, primary hypertension]
icd9cm: ["401.1", {code: "401.9", share: 0.2}]
findings:
  african-ancestry: 0.2
  alcohol-use: 0.2
  blurred-vision: 0.025
  cardiomegaly: 0.025
  central-obesity: 0.2
  course-months: 0.8
  course-weeks: 0.2
  diastolic-dysfunction: 0.2
  displaced-apex: 0.025
  dizziness: 0.025
  ecg-lvh: 0.2
  elevated-blood-pressure: 0.985
  epistaxis: 0.025
  family-coronary-disease: 0.2
  family-diabetes: 0.2
  family-hypertension: 0.8
  family-stroke: 0.2
  fatigue: 0.025
  headache: 0.2
  high-cholesterol: 0.2
  high-creatinine: 0.025
  high-salt-diet: 0.5
  high-triglycerides: 0.2
  hypertensive-retinopathy: 0.2
  incidental-presentation: 0.8
  known-diabetes: 0.2
  known-hyperlipidemia: 0.2
  known-hypertension: 0.5
  known-sleep-apnea: 0.025
  left-atrial-enlargement: 0.025
  morning-headache: 0.025
  nocturia: 0.025
  nsaid-use: 0.025
  obesity: 0.5
  occipital-headache: 0.025
  overweight: 0.8
  palpitations: 0.025
  proteinuria: 0.025
  psychosocial-stress: 0.2
  resistant-hypertension: 0.025
  rich-diet: 0.2
  s4-gallop: 0.2
  sedentary: 0.5
  severe-hypertension: 0.2
  smoking: 0.2
  sustained-apical-impulse: 0.2
  tinnitus: 0.025
  wide-pulse-pressure: 0.2
