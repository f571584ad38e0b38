# yaml-language-server: $schema=../../schema/disease.json
name: Chorioamnionitis
synonyms:
  - intra-amniotic infection
  - intraamniotic infection
  - amnionitis
  - triple I
  - intrauterine infection
mondo: MONDO:0000409
icd10cm: [O41.12]
expected: 0.00009
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.02, 65+: 0.0005}
usual_ages: {from: 18, to: 39}
sex: female
urgency: emergency
course: acute
causes:
  postpartum-endometritis: 0.1
  postpartum-hemorrhage: 0.1
  preterm-labor: 0.25
  sepsis: 0.04
risks:
  first-pregnancy: 1.5
  group-b-streptococcus: 2
  meconium-stained-fluid: 3
  prior-sexually-transmitted-infection: 1.6
  prolonged-labor: 5
  prolonged-membrane-rupture: 10
findings:
  amniotic-fluid-pooling: 0.52
  anaerobes: 0.15
  anorexia: 0.15
  bleeding-in-pregnancy: 0.12
  cervical-effacement: 0.4
  chills: 0.42
  course-days: 0.19
  course-hours: 0.8
  course-weeks: 0.01
  escherichia-coli: 0.12
  fatigue: 0.25
  fetal-distress: 0.25
  fetal-tachycardia: 0.62
  fever: 0.92
  fluid-leak-in-pregnancy: 0.68
  foul-lochia: 0.28
  headache: 0.12
  high-crp: 0.85
  high-fever: 0.3
  high-il-6: 0.8
  high-lactate: 0.18
  high-procalcitonin: 0.35
  hypotension: 0.06
  ill-appearance: 0.15
  in-labor: 0.58
  intrauterine-pregnancy: 0.6
  late-pregnancy: 0.9
  left-shift: 0.4
  leukocytosis: 0.82
  low-back-pain: 0.2
  lower-abdominal-pain: 0.42
  lower-abdominal-tenderness: 0.35
  malaise: 0.35
  myalgia: 0.15
  nausea: 0.14
  neutrophilia: 0.75
  oligohydramnios: 0.25
  open-cervical-os: 0.55
  positive-blood-culture: 0.08
  pregnancy: 0.95
  purulent-cervical-discharge: 0.18
  reduced-fetal-movement: 0.12
  rigors: 0.18
  sweating: 0.15
  tachycardia: 0.72
  tachypnea: 0.18
  term-pregnancy: 0.5
  uterine-contractions: 0.62
  uterine-cramping: 0.35
  uterine-tenderness: 0.45
  vaginal-discharge: 0.28
  vomiting: 0.08
