# yaml-language-server: $schema=../../schema/disease.json
name: Quadricuspid aortic valve
synonyms: [four-cusp aortic valve, quadricuspid aortic valve with regurgitation, four-leaflet aortic valve]
icd10cm: [Q23.88]
expected: 0.0000003
ages: {"<15": 0.25, 15-44: 1, 45-64: 1.5, 65+: 1.1}
usual_ages: {from: 17, to: 77}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
causes:
  aortic-regurgitation: 0.75
findings:
  anomalous-coronary-course: 0.07
  cardiomegaly: 0.18
  chest-pain: 0.25
  course-days: 0.07
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.13
  dilated-left-ventricle: 0.4
  early-diastolic-murmur: 0.55
  ecg-lvh: 0.22
  echo-aortic-regurgitation: 0.85
  echo-aortic-stenosis: 0.12
  echo-mitral-regurgitation: 0.22
  exertional-dyspnea: 0.52
  fatigue: 0.2
  four-aortic-cusps: 0.95
  high-bnp: 0.18
  incidental-presentation: 0.38
  leg-edema: 0.12
  low-ejection-fraction: 0.2
  orthopnea: 0.12
  palpitations: 0.23
  syncope: 0.07
  systolic-murmur: 0.27
  thoracic-aortic-dilation: 0.2
  unobstructed-coronaries: 0.27
  wide-pulse-pressure: 0.25
