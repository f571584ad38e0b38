# yaml-language-server: $schema=../../schema/disease.json
name: Gestational diabetes
synonyms:
  - GDM
  - gestational diabetes mellitus
  - diabetes of pregnancy
  - pregnancy diabetes
mondo: MONDO:0005406
icd10cm: [O24.4]
expected: 0.00012
ages: {"<15": 0.003, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 22, to: 41}
sex: female
urgency: routine
course: chronic
broader: diabetes-mellitus
causes:
  preeclampsia: 0.09
risks:
  asian-ancestry: 2
  corticosteroid-use: 1.5
  family-diabetes: 2.2
  known-polycystic-ovaries: 3
  known-prediabetes: 6
  multiparity: 2
  multiple-pregnancy: 1.5
findings:
  abnormal-glucose-tolerance: 0.93
  acanthosis-nigricans: 0.14
  bacteriuria: 0.07
  blurred-vision: 0.05
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.33
  course-weeks: 0.5
  dizziness: 0.06
  dry-mouth: 0.07
  elevated-blood-pressure: 0.12
  fatigue: 0.3
  generalized-weakness: 0.06
  glycosuria: 0.38
  headache: 0.06
  high-hba1c: 0.18
  high-insulin: 0.3
  high-triglycerides: 0.35
  hyperglycemia: 0.78
  incidental-presentation: 0.68
  increased-appetite: 0.08
  intrauterine-pregnancy: 0.65
  ketonuria: 0.08
  large-fetus: 0.28
  late-pregnancy: 0.9
  leg-edema: 0.15
  nausea: 0.08
  nocturia: 0.12
  obesity: 0.38
  overweight: 0.62
  polydipsia: 0.18
  polyhydramnios: 0.14
  polyuria: 0.18
  pregnancy: 0.95
  recurrent-urinary-infections: 0.06
  skin-tags: 0.05
  urinary-frequency: 0.2
  uterus-large-for-dates: 0.22
  vaginal-candidiasis: 0.1
  vulvar-itching: 0.06
  weight-gain: 0.35
