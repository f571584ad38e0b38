# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary arteriovenous malformation
synonyms:
  - pulmonary AVM
  - PAVM
  - pulmonary arteriovenous fistula
icd10cm: [Q25.72, I28.0]
expected: 0.000008
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 13, to: 72}
sexes: {male: 0.6, female: 1}
urgency: routine
course: chronic
causes:
  brain-abscess: 0.07
  hemothorax: 0.03
  ischemic-stroke: 0.12
  secondary-polycythemia: 0.18
risks:
  family-bleeding: 8
  family-similar-illness: 4
  pregnancy: 2
  prior-stroke: 3
findings:
  anemia: 0.18
  arteriovenous-shunting: 0.95
  bloody-pleural-fluid: 0.03
  cerebral-infarct: 0.14
  chest-pain: 0.12
  circumscribed-mass: 0.3
  clubbing: 0.25
  continuous-murmur: 0.18
  cough: 0.1
  course-days: 0.1
  course-hours: 0.08
  course-months: 0.7
  course-weeks: 0.12
  cyanosis: 0.28
  dizziness: 0.15
  dyspnea-worse-upright: 0.2
  erythrocytosis: 0.25
  exertional-desaturation: 0.42
  exertional-dyspnea: 0.52
  fatigue: 0.3
  hemiparesis: 0.08
  hemoptysis: 0.14
  hht-mutation: 0.62
  high-aa-gradient: 0.58
  hypoxemia: 0.62
  incidental-presentation: 0.42
  low-ferritin: 0.28
  lung-mass: 0.2
  lung-nodule: 0.68
  mucosal-telangiectasias: 0.48
  multiple-lung-nodules: 0.25
  palpitations: 0.12
  recurrent-epistaxis: 0.52
  recurrent-headache: 0.25
  refractory-hypoxemia: 0.35
  right-to-left-shunt: 0.88
  ring-enhancing-lesion: 0.06
  seizure: 0.05
  syncope: 0.05
  tachypnea: 0.14
  telangiectasias: 0.52
  transient-deficit: 0.11
