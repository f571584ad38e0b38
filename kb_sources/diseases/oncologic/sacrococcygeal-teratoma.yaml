# yaml-language-server: $schema=../../schema/disease.json
name: Sacrococcygeal teratoma
synonyms: [fetal sacrococcygeal teratoma, presacral teratoma, coccygeal teratoma]
mondo: MONDO:0042727
icd10cm: [D48.0]
expected: 0.0000007
ages: {"<15": 6, 15-44: 0.25, 45-64: 0.06, 65+: 0.02}
usual_ages: {from: 0, to: 35}
sexes: {male: 1, female: 3.5}
urgency: urgent
course: chronic
findings:
  abdominal-distension: 0.15
  anemia: 0.13
  born-by-cesarean: 0.42
  calcified-mass: 0.42
  congenital-anomalies: 0.13
  constipation: 0.22
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.45
  course-weeks: 0.15
  cystic-mass: 0.32
  fatty-mass: 0.32
  germ-cell-histology: 0.15
  heterogeneous-mass: 0.52
  high-afp: 0.45
  hydronephrosis: 0.15
  hydrops-fetalis: 0.08
  hypervascular-mass: 0.2
  low-back-pain: 0.08
  newborn: 0.55
  onset-at-birth: 0.6
  painless-mass: 0.38
  polyhydramnios: 0.2
  premature-birth: 0.25
  prenatal-detection: 0.48
  presacral-mass: 0.58
  sacral-mass: 0.85
  solid-cystic-mass: 0.68
  teratoma-histology: 0.92
  urinary-retention: 0.12
