# yaml-language-server: $schema=../../schema/disease.json
name: Transposition of the great arteries
synonyms:
  - TGA
  - d-TGA
  - transposition of the great vessels
  - complete transposition
  - congenitally corrected transposition
mondo: MONDO:0000153
icd10cm: [Q20.3, Q20.5]
expected: 0.000015
ages: {"<15": 10, 15-44: 0.2, 45-64: 0.06, 65+: 0.02}
usual_ages: {from: 0, to: 0.08}
sexes: {male: 2, female: 1}
urgency: emergency
course: chronic
risks:
  known-congenital-heart-disease: 15
  maternal-diabetes: 5
findings:
  acidemia: 0.4
  cardiomegaly: 0.48
  chest-retractions: 0.2
  clubbing: 0.05
  course-days: 0.22
  course-hours: 0.62
  course-months: 0.1
  course-weeks: 0.06
  cyanosis: 0.88
  differential-cyanosis: 0.06
  ecg-av-block: 0.05
  ecg-right-axis: 0.45
  ecg-rvh: 0.52
  echo-atrial-shunt: 0.7
  echo-ductal-flow: 0.62
  echo-ventricular-shunt: 0.42
  erythrocytosis: 0.12
  exertional-dyspnea: 0.08
  failure-to-thrive: 0.1
  hepatomegaly: 0.18
  high-lactate: 0.38
  hypoglycemia: 0.1
  hypoxemia: 0.9
  lethargy: 0.18
  low-bicarbonate: 0.3
  newborn: 0.82
  onset-at-birth: 0.62
  parasternal-heave: 0.25
  poor-feeding: 0.38
  pulmonary-edema: 0.2
  pulmonary-hypertension: 0.2
  refractory-hypoxemia: 0.75
  respiratory-distress: 0.32
  rv-outflow-obstruction: 0.14
  severe-hypoxemia: 0.65
  shock: 0.08
  soft-s2: 0.45
  systolic-murmur: 0.42
  tachycardia: 0.45
  tachypnea: 0.68
  tiring-with-feeds: 0.2
  ventriculoarterial-discordance: 0.95
