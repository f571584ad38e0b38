# yaml-language-server: $schema=../../schema/disease.json
name: Bicuspid aortic valve
synonyms: [bicuspid aortic valve disease, congenital bicuspid valve]
icd10cm: [Q23.81]
expected: 0.000015
ages: {"<15": 0.7, 15-44: 1.2, 45-64: 1.3, 65+: 0.6}
usual_ages: {from: 5, to: 68}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  family-aneurysm: 3
  known-congenital-heart-disease: 8
  known-turner-syndrome: 20
findings:
  aortic-area-murmur: 0.55
  aortic-narrowing: 0.06
  bicuspid-aortic-valve: 0.95
  chest-pain: 0.12
  course-months: 0.8
  course-weeks: 0.1
  dilated-aortic-root: 0.35
  dilated-left-ventricle: 0.15
  dizziness: 0.08
  early-diastolic-murmur: 0.22
  ecg-lvh: 0.18
  echo-aortic-regurgitation: 0.45
  echo-aortic-stenosis: 0.35
  ejection-click: 0.5
  exercise-intolerance: 0.14
  exertional-chest-pain: 0.07
  exertional-dyspnea: 0.22
  fatigue: 0.12
  incidental-presentation: 0.55
  murmur-radiating-to-carotids: 0.22
  palpitations: 0.1
  presyncope: 0.05
  syncope: 0.03
  systolic-ejection-murmur: 0.65
  thoracic-aortic-dilation: 0.4
  valve-vegetation: 0.03
  wide-pulse-pressure: 0.12
