# yaml-language-server: $schema=../../schema/disease.json
name: Cor triatriatum
synonyms: [cor triatriatum sinister, cor triatriatum dexter, divided left atrium]
mondo: MONDO:0015450
icd10cm: [Q24.2]
expected: 0.0000004
ages: {"<15": 2, 15-44: 1, 45-64: 0.7, 65+: 0.6}
usual_ages: {from: 0, to: 76}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.32
findings:
  anomalous-pulmonary-vein: 0.13
  atrial-membrane: 0.95
  cardiomegaly: 0.32
  cerebral-infarct: 0.09
  chest-pain: 0.15
  cough: 0.18
  course-days: 0.17
  course-hours: 0.08
  course-months: 0.55
  course-weeks: 0.18
  cyanosis: 0.12
  dyspnea: 0.68
  ecg-atrial-fibrillation: 0.25
  echo-atrial-shunt: 0.42
  echo-mitral-regurgitation: 0.22
  echo-tricuspid-regurgitation: 0.32
  exertional-dyspnea: 0.58
  failure-to-thrive: 0.13
  fatigue: 0.27
  heart-murmur: 0.42
  hemoptysis: 0.07
  incidental-presentation: 0.27
  left-atrial-enlargement: 0.45
  loud-p2: 0.18
  orthopnea: 0.2
  palpitations: 0.28
  pulmonary-edema: 0.25
  pulmonary-hypertension: 0.42
  right-heart-strain: 0.28
  tachypnea: 0.22
