# yaml-language-server: $schema=../../schema/disease.json
name: Congenital pulmonary airway malformation
synonyms: [CPAM, congenital cystic adenomatoid malformation, CCAM]
mondo: MONDO:0016580
icd10cm: [Q33.0]
expected: 0.0000012
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.1, 65+: 0.04}
usual_ages: {from: 0, to: 42}
urgency: urgent
course: chronic
causes:
  pneumonia: 0.28
findings:
  chest-pain: 0.12
  chest-retractions: 0.3
  ciliated-cyst-lining: 0.58
  cough: 0.38
  course-days: 0.27
  course-hours: 0.25
  course-months: 0.33
  course-weeks: 0.15
  cyanosis: 0.17
  dyspnea: 0.35
  fever: 0.3
  hemoptysis: 0.07
  hydrops-fetalis: 0.06
  hypoxemia: 0.28
  incidental-presentation: 0.17
  lung-cavity-air-fluid-level: 0.15
  lung-cysts: 0.9
  lung-mass: 0.2
  mucinous-epithelium: 0.12
  multicystic-lung-lesion: 0.85
  newborn: 0.42
  pneumothorax-on-imaging: 0.13
  polyhydramnios: 0.1
  prenatal-detection: 0.42
  recurrent-respiratory-infections: 0.3
  respiratory-distress: 0.48
  tachypnea: 0.45
  tracheal-deviation: 0.4
  unilateral-decreased-breath-sounds: 0.45
  unilateral-hyperlucent-lung: 0.22
