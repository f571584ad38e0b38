# yaml-language-server: $schema=../../schema/disease.json
name: Placental chorioangioma
synonyms: [chorioangioma, giant chorioangioma, placental hemangioma]
icd10cm: [O43.89]
expected: 0.0000005
ages: {"<15": 0.001, 15-44: 3, 45-64: 0.03, 65+: 0.001}
usual_ages: {from: 20, to: 40}
urgency: urgent
course: chronic
sex: female
causes:
  preterm-labor: 0.28
findings:
  abdominal-distension: 0.25
  abdominal-pain: 0.17
  absent-fetal-heartbeat: 0.07
  anemia: 0.35
  cardiomegaly: 0.27
  cd34-positive: 0.17
  circumscribed-mass: 0.68
  course-days: 0.2
  course-hours: 0.08
  course-months: 0.2
  course-weeks: 0.45
  dyspnea: 0.1
  fetal-distress: 0.15
  fetal-growth-restriction: 0.17
  first-pregnancy: 0.35
  heterogeneous-mass: 0.28
  hydrops-fetalis: 0.2
  hypervascular-mass: 0.75
  incidental-presentation: 0.48
  late-pregnancy: 0.68
  placental-mass: 0.95
  polyhydramnios: 0.62
  pregnancy: 0.95
  prenatal-detection: 0.48
  reduced-fetal-movement: 0.12
  uterine-contractions: 0.22
  uterus-large-for-dates: 0.32
  vascular-proliferation: 0.62
