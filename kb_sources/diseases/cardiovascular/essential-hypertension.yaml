# yaml-language-server: $schema=../../schema/disease.json
name: Essential hypertension
synonyms: [arterial hypertension, high blood pressure, HTN, hypertension, idiopathic hypertension, primary hypertension]
mondo: MONDO:0001134
icd10cm: [I10]
icd9cm: ["401.1", {code: "401.9", share: 0.2}]
expected: 0.008
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.6, 65+: 2.2}
usual_ages: {from: 32, to: 84}
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.02
  chronic-kidney-disease: 0.05
  congestive-heart-failure: 0.03
  hypertensive-emergency: 0.01
risks:
  african-ancestry: 1.5
  alcohol-use: 1.1
  central-obesity: 1.8
  family-coronary-disease: 1.2
  family-hypertension: 2.5
  family-stroke: 1.3
  heavy-alcohol-use: 1.6
  high-salt-diet: 2
  known-diabetes: 1.5
  known-hyperlipidemia: 1.3
  known-prediabetes: 1.6
  known-sleep-apnea: 1.8
  nsaid-use: 1.2
  obesity: 1.8
  psychosocial-stress: 1.3
  rich-diet: 1.3
  sedentary: 1.4
findings:
  antihypertensive-use: 0.4
  anxiety: 0.08
  band-like-headache: 0.03
  blurred-vision: 0.03
  cardiomegaly: 0.03
  chest-tightness: 0.03
  course-days: 0.08
  course-hours: 0.05
  course-months: 0.72
  course-weeks: 0.15
  diastolic-dysfunction: 0.17
  displaced-apex: 0.03
  dizziness: 0.12
  ecg-left-axis: 0.1
  ecg-lvh: 0.17
  ecg-nonspecific-st-t: 0.12
  elevated-blood-pressure: {rate: 0.937, source: NHAMCS 2016-2021 without 2019, n: 617}  # written as 0.95
  epistaxis: 0.03
  fatigue: 0.03
  flushing: 0.03
  headache: 0.2
  high-cholesterol: 0.17
  high-creatinine: 0.03
  high-triglycerides: 0.17
  hyperglycemia: 0.15
  hypertensive-retinopathy: 0.1
  hyperuricemia: 0.15
  incidental-presentation: 0.66
  known-hypertension: 0.42
  left-atrial-enlargement: 0.03
  low-gfr: 0.12
  morning-headache: 0.06
  nocturia: 0.03
  occipital-headache: 0.08
  overweight: 0.66
  palpitations: 0.06
  proteinuria: 0.03
  resistant-hypertension: 0.03
  s4-gallop: 0.08
  severe-hypertension: {rate: 0.471, source: NHAMCS 2016-2021 without 2019, n: 617}  # written as 0.17
  sustained-apical-impulse: 0.06
  throbbing-headache: 0.04
  tinnitus: 0.03
  wide-pulse-pressure: 0.17
