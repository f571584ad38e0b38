# yaml-language-server: $schema=../../schema/disease.json
name: Premature rupture of membranes
synonyms:
  - PROM
  - prelabor rupture of membranes
  - PPROM
  - preterm premature rupture of membranes
  - waters breaking early
icd10cm: [O42]
expected: 0.0003
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 19, to: 40}
sex: female
urgency: emergency
course: acute
causes:
  chorioamnionitis: 0.12
  placental-abruption: 0.03
  preterm-labor: 0.3
risks:
  multiple-pregnancy: 2.5
  polyhydramnios: 2.5
  previous-preterm-birth: 3.5
  prior-sexually-transmitted-infection: 1.8
  recurrent-urinary-infections: 1.5
  smoking: 1.6
findings:
  amniotic-fluid-pooling: 0.88
  anxiety: 0.1
  bleeding-in-pregnancy: 0.1
  bloody-show: 0.12
  cervical-effacement: 0.22
  closed-cervical-os: 0.42
  course-days: 0.09
  course-hours: 0.9
  course-weeks: 0.01
  crampy-abdominal-pain: 0.12
  early-pregnancy: 0.02
  fetal-distress: 0.09
  fetal-fibronectin: 0.65
  fetal-malpresentation: 0.12
  fetal-tachycardia: 0.05
  fever: 0.05
  fluid-leak-in-pregnancy: 0.95
  group-b-streptococcus: 0.18
  high-crp: 0.22
  high-vaginal-ph: 0.8
  in-labor: 0.15
  intrauterine-pregnancy: 0.7
  late-pregnancy: 0.93
  leukocytosis: 0.28
  low-back-pain: 0.14
  lower-abdominal-pain: 0.16
  meconium-stained-fluid: 0.07
  oligohydramnios: 0.55
  open-cervical-os: 0.28
  pelvic-heaviness: 0.16
  pelvic-pain: 0.1
  pregnancy: 0.95
  reduced-fetal-movement: 0.07
  sudden-onset: 0.62
  term-pregnancy: 0.48
  urinary-incontinence: 0.08
  uterine-contractions: 0.24
  uterine-cramping: 0.18
  vaginal-discharge: 0.55
  watery-vaginal-discharge: 0.52
  worse-standing: 0.12
