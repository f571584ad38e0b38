# yaml-language-server: $schema=../../schema/disease.json
name: Preeclampsia
synonyms:
  - pre-eclampsia
  - toxemia of pregnancy
  - preeclampsia with severe features
  - superimposed preeclampsia
  - postpartum preeclampsia
  - severe preeclampsia
mondo: MONDO:0005081
icd10cm: [O14.0, O14.1, O14.9, O11]
expected: 0.00035
ages: {"<15": 0.015, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 18, to: 41}
sex: female
urgency: emergency
course: acute
causes:
  placental-abruption: 0.03
  posterior-reversible-encephalopathy-syndrome: 0.015
risks:
  african-ancestry: 1.5
  fertility-treatment: 1.8
  first-pregnancy: 1.7
  known-antiphospholipid-syndrome: 6
  known-diabetes: 1.6
  known-hypertension: 1.7
  known-kidney-disease: 2
  known-lupus: 3
  multiple-pregnancy: 3
  obesity: 1.6
  poor-prenatal-care: 2
  previous-preeclampsia: 7
findings:
  altered-mental-status: 0.03
  anemia: 0.2
  ascites: 0.03
  bilateral-leg-edema: 0.58
  blurred-vision: 0.25
  chest-pain: 0.05
  course-days: 0.46
  course-hours: 0.42
  course-weeks: 0.12
  dizziness: 0.14
  dyspnea: 0.12
  elevated-blood-pressure: 0.95
  epigastric-pain: 0.18
  epigastric-tenderness: 0.12
  facial-swelling: 0.32
  fatigue: 0.22
  fetal-distress: 0.13
  fetal-growth-restriction: 0.25
  foamy-urine: 0.08
  frontal-headache: 0.2
  hand-swelling: 0.3
  headache: 0.55
  heartburn: 0.1
  high-creatinine: 0.14
  high-ldh: 0.32
  high-sflt-ratio: 0.85
  high-transaminases: 0.22
  hyperreflexia: 0.38
  hypertensive-retinopathy: 0.12
  hyperuricemia: 0.62
  hypoalbuminemia: 0.45
  incidental-presentation: 0.28
  inducible-clonus: 0.12
  intrauterine-pregnancy: 0.55
  late-pregnancy: 0.86
  leg-edema: 0.65
  malaise: 0.18
  nausea: 0.25
  nephrotic-proteinuria: 0.14
  oligohydramnios: 0.14
  oliguria: 0.09
  periorbital-edema: 0.15
  photopsia: 0.14
  postpartum: 0.14
  pregnancy: 0.88
  proteinuria: 0.88
  puffy-fingers: 0.32
  pulmonary-edema: 0.04
  reduced-fetal-movement: 0.11
  ruq-pain: 0.17
  ruq-tenderness: 0.13
  severe-headache: 0.22
  severe-hypertension: 0.35
  term-pregnancy: 0.35
  throbbing-headache: 0.14
  thrombocytopenia: 0.2
  upper-abdominal-pain: 0.28
  visual-aura: 0.04
  visual-disturbance: 0.3
  vomiting: 0.14
  weight-gain: 0.35
