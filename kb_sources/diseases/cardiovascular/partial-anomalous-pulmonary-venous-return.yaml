# yaml-language-server: $schema=../../schema/disease.json
name: Partial anomalous pulmonary venous return
synonyms: [partial anomalous pulmonary venous connection, PAPVR, scimitar syndrome, PAPVC]
mondo: MONDO:0020453
icd10cm: [Q26.3]
expected: 0.000001
ages: {"<15": 1.3, 15-44: 1, 45-64: 1, 65+: 0.8}
usual_ages: {from: 0.1, to: 76}
sexes: {male: 1, female: 1.4}
urgency: routine
course: chronic
causes:
  pulmonary-arterial-hypertension: 0.22
findings:
  anomalous-pulmonary-vein: 0.95
  cardiomegaly: 0.3
  chest-pain: 0.18
  cough: 0.18
  course-days: 0.09
  course-hours: 0.04
  course-months: 0.68
  course-weeks: 0.12
  dilated-pulmonary-artery: 0.35
  ecg-rbbb: 0.28
  ecg-right-axis: 0.18
  echo-atrial-shunt: 0.45
  echo-tricuspid-regurgitation: 0.35
  exertional-dyspnea: 0.58
  failure-to-thrive: 0.08
  fatigue: 0.28
  fixed-split-s2: 0.17
  hypoxemia: 0.15
  incidental-presentation: 0.35
  left-sided-svc: 0.09
  leg-edema: 0.13
  palpitations: 0.23
  pulmonary-hypertension: 0.45
  recurrent-respiratory-infections: 0.22
  right-atrial-enlargement: 0.52
  right-heart-strain: 0.62
  systemic-lung-artery: 0.15
  systolic-murmur: 0.38
  tracheal-deviation: 0.17
