# yaml-language-server: $schema=../../schema/disease.json
name: Gastroschisis
synonyms: [laparoschisis, complex gastroschisis, closing gastroschisis]
mondo: MONDO:0009264
icd10cm: [Q79.3]
expected: 0.0000018
ages: {"<15": 6, 15-44: 0.02, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.05}
urgency: emergency
course: acute
causes:
  jejunoileal-atresia: 0.12
  neonatal-sepsis: 0.22
findings:
  bilious-vomiting: 0.13
  born-by-cesarean: 0.48
  bowel-wall-thickening: 0.42
  course-days: 0.05
  course-hours: 0.93
  course-months: 0.01
  course-weeks: 0.01
  dehydration: 0.15
  dilated-small-bowel: 0.38
  eviscerated-bowel-at-birth: 0.95
  feeding-intolerance: 0.42
  fetal-growth-restriction: 0.3
  first-pregnancy: 0.32
  high-afp: 0.17
  hypothermia: 0.18
  ischemic-bowel: 0.15
  low-birth-weight: 0.58
  mechanical-ventilation: 0.3
  meconium-stained-fluid: 0.22
  newborn: 0.92
  oligohydramnios: 0.13
  onset-at-birth: 0.92
  parenteral-nutrition: 0.52
  polyhydramnios: 0.09
  premature-birth: 0.58
  prenatal-detection: 0.7
  respiratory-distress: 0.2
  tachycardia: 0.2
  undescended-testis: 0.07
