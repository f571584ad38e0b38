# yaml-language-server: $schema=../../schema/disease.json
name: Congenital lobar emphysema
synonyms: [congenital lobar overinflation, infantile lobar emphysema, congenital lobar hyperinflation]
mondo: MONDO:0007536
icd10cm: [P25.0]
expected: 0.0000005
ages: {"<15": 6, 15-44: 0.15, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 0, to: 17}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
findings:
  antibiotic-failure: 0.13
  atelectasis: 0.52
  chest-retractions: 0.62
  cough: 0.38
  course-days: 0.35
  course-hours: 0.22
  course-months: 0.18
  course-weeks: 0.25
  cyanosis: 0.32
  dyspnea: 0.52
  echo-ventricular-shunt: 0.06
  emphysema-on-imaging: 0.42
  failure-to-thrive: 0.15
  fever: 0.17
  grunting: 0.17
  hyperresonance: 0.35
  hypoxemia: 0.52
  newborn: 0.42
  overinflated-lobe: 0.9
  poor-feeding: 0.28
  prenatal-detection: 0.1
  recurrent-respiratory-infections: 0.22
  respiratory-distress: 0.8
  tachycardia: 0.35
  tachypnea: 0.78
  tracheal-deviation: 0.82
  unilateral-decreased-breath-sounds: 0.75
  unilateral-hyperlucent-lung: 0.92
  wheezing: 0.28
