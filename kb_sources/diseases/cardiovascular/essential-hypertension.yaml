# yaml-language-server: $schema=../../schema/disease.json
name: Essential hypertension
synonyms: [hypertension, idiopathic hypertension, primary hypertension]
mondo: MONDO:0001134
icd10cm: [I10]
icd9cm: ["401.1", {code: "401.9", share: 0.2}]
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.02
  chronic-kidney-disease: 0.05
  congestive-heart-failure: 0.03
  hypertensive-emergency: 0.01
risks:
  african-ancestry: 1.5
  central-obesity: 1.8
  family-coronary-disease: 1.2
  family-hypertension: 2.5
  family-stroke: 1.3
  heavy-alcohol-use: 1.6
  high-salt-diet: 2
  known-diabetes: 1.5
  known-hyperlipidemia: 1.3
  known-sleep-apnea: 1.8
  nsaid-use: 1.2
  obesity: 1.8
  psychosocial-stress: 1.3
  rich-diet: 1.3
  sedentary: 1.4
findings:
  blurred-vision: 0.025
  cardiomegaly: 0.025
  course-months: 0.8
  course-weeks: 0.2
  diastolic-dysfunction: 0.2
  displaced-apex: 0.025
  dizziness: 0.025
  ecg-lvh: 0.2
  elevated-blood-pressure: 0.985
  epistaxis: 0.025
  fatigue: 0.025
  headache: 0.2
  high-cholesterol: 0.2
  high-creatinine: 0.025
  high-triglycerides: 0.2
  hypertensive-retinopathy: 0.2
  incidental-presentation: 0.8
  known-hypertension: 0.5
  left-atrial-enlargement: 0.025
  morning-headache: 0.025
  nocturia: 0.025
  occipital-headache: 0.025
  overweight: 0.8
  palpitations: 0.025
  proteinuria: 0.025
  resistant-hypertension: 0.025
  s4-gallop: 0.2
  severe-hypertension: 0.2
  sustained-apical-impulse: 0.2
  tinnitus: 0.025
  wide-pulse-pressure: 0.2
