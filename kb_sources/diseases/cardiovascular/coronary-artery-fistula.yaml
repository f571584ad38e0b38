# yaml-language-server: $schema=../../schema/disease.json
name: Coronary artery fistula
synonyms: [coronary cameral fistula, coronary arteriovenous fistula, coronary-pulmonary artery fistula]
icd10cm: [Q24.5]
expected: 0.0000015
ages: {"<15": 0.9, 15-44: 0.6, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 0.3, to: 79}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.18
findings:
  arteriovenous-shunting: 0.32
  cardiomegaly: 0.27
  chest-pain: 0.52
  continuous-murmur: 0.38
  coronary-aneurysms: 0.25
  coronary-fistula-seen: 0.95
  course-days: 0.12
  course-hours: 0.1
  course-months: 0.58
  course-weeks: 0.16
  dilated-left-ventricle: 0.2
  ecg-atrial-fibrillation: 0.13
  ecg-nonspecific-st-t: 0.25
  echo-tricuspid-regurgitation: 0.17
  exertional-chest-pain: 0.32
  exertional-dyspnea: 0.5
  fatigue: 0.22
  heart-murmur: 0.52
  high-bnp: 0.2
  high-troponin: 0.15
  incidental-presentation: 0.27
  leg-edema: 0.12
  low-ejection-fraction: 0.13
  palpitations: 0.27
  positive-stress-test: 0.17
  pulmonary-hypertension: 0.17
  right-atrial-enlargement: 0.17
  syncope: 0.07
  unobstructed-coronaries: 0.38
