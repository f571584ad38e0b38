# yaml-language-server: $schema=../../schema/disease.json
name: Preterm labor
synonyms:
  - premature labor
  - threatened preterm labor
  - preterm contractions
  - preterm labour
icd10cm: [O60]
expected: 0.0004
ages: {"<15": 0.015, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 18, to: 40}
sex: female
urgency: emergency
course: acute
risks:
  abdominal-trauma: 3
  african-ancestry: 1.6
  cocaine-use: 2.5
  fertility-treatment: 1.8
  multiple-pregnancy: 6
  polyhydramnios: 3
  poor-prenatal-care: 2
  previous-preterm-birth: 5
  recurrent-urinary-infections: 1.7
  smoking: 1.5
findings:
  anxiety: 0.15
  back-pain: 0.55
  bacteriuria: 0.12
  bleeding-in-pregnancy: 0.22
  bloody-show: 0.3
  cervical-effacement: 0.8
  closed-cervical-os: 0.18
  colicky-pain: 0.35
  course-days: 0.09
  course-hours: 0.9
  course-weeks: 0.01
  crampy-abdominal-pain: 0.58
  diarrhea: 0.08
  episodic-course: 0.35
  fetal-distress: 0.06
  fetal-fibronectin: 0.68
  fetal-malpresentation: 0.18
  fetal-tachycardia: 0.05
  fever: 0.04
  fluid-leak-in-pregnancy: 0.18
  group-b-streptococcus: 0.18
  high-crp: 0.25
  in-labor: 0.45
  intrauterine-pregnancy: 0.72
  late-pregnancy: 0.95
  leukocytosis: 0.3
  low-back-pain: 0.52
  lower-abdominal-pain: 0.62
  nausea: 0.12
  open-cervical-os: 0.72
  pelvic-heaviness: 0.52
  pelvic-pain: 0.42
  pregnancy: 0.95
  progressive-course: 0.35
  suprapubic-pain: 0.22
  tachycardia: 0.18
  urinary-frequency: 0.14
  uterine-contractions: 0.93
  uterine-cramping: 0.58
  uterine-tenderness: 0.08
  vaginal-discharge: 0.3
  vomiting: 0.06
  watery-vaginal-discharge: 0.15
