# yaml-language-server: $schema=../../schema/disease.json
name: Patent ductus arteriosus
synonyms:
  - PDA
  - persistent ductus arteriosus
  - patent arterial duct
mondo: MONDO:0011827
icd10cm: [Q25.0]
expected: 0.00007
ages: {"<15": 8, 15-44: 0.35, 45-64: 0.15, 65+: 0.1}
usual_ages: {from: 0.005, to: 30}
sexes: {male: 0.5, female: 1}
urgency: routine
course: chronic
risks:
  high-altitude: 2
  known-down-syndrome: 8
  low-birth-weight: 20
  maternal-infection: 4
  premature-birth: 25
findings:
  bounding-pulse: 0.48
  cardiomegaly: 0.45
  chest-retractions: 0.18
  continuous-murmur: 0.68
  course-days: 0.3
  course-hours: 0.08
  course-months: 0.42
  course-weeks: 0.2
  crackles: 0.14
  differential-cyanosis: 0.04
  dilated-left-ventricle: 0.48
  dilated-pulmonary-artery: 0.28
  displaced-apex: 0.17
  ecg-lvh: 0.25
  echo-ductal-flow: 0.95
  echo-mitral-regurgitation: 0.17
  exertional-dyspnea: 0.25
  failure-to-thrive: 0.24
  fatigue: 0.18
  feeding-intolerance: 0.12
  heart-murmur: 0.88
  hepatomegaly: 0.14
  high-bnp: 0.45
  hyperdynamic-precordium: 0.35
  hypotension: 0.12
  hypoxemia: 0.2
  incidental-presentation: 0.35
  infant-apnea: 0.12
  left-atrial-enlargement: 0.52
  loud-p2: 0.17
  newborn: 0.4
  oliguria: 0.07
  palpitations: 0.1
  poor-feeding: 0.28
  precordial-thrill: 0.18
  pulmonary-edema: 0.2
  pulmonary-hypertension: 0.28
  pulmonic-area-murmur: 0.55
  recurrent-respiratory-infections: 0.18
  respiratory-distress: 0.25
  tachycardia: 0.35
  tachypnea: 0.4
  tiring-with-feeds: 0.22
  wide-pulse-pressure: 0.48
