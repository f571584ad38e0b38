# yaml-language-server: $schema=../../schema/disease.json
name: Eclampsia
synonyms:
  - eclamptic seizure
  - postpartum eclampsia
  - eclamptic convulsions
  - toxemia with seizures
mondo: MONDO:0001754
icd10cm: [O15]
expected: 0.00002
ages: {"<15": 0.03, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 16, to: 39}
sex: female
urgency: emergency
course: acute
broader: preeclampsia
causes:
  hellp-syndrome: 0.14
  intracerebral-hemorrhage: 0.02
  placental-abruption: 0.08
  posterior-reversible-encephalopathy-syndrome: 0.6
risks:
  first-pregnancy: 1.8
  known-hypertension: 1.5
  known-kidney-disease: 1.5
  multiple-pregnancy: 3
  obesity: 1.3
  poor-prenatal-care: 4
  previous-preeclampsia: 5
findings:
  agitation: 0.2
  altered-mental-status: 0.62
  anemia: 0.3
  anorexia: 0.17
  blurred-vision: 0.35
  coma: 0.12
  confusion: 0.42
  cortical-blindness: 0.06
  course-days: 0.15
  course-hours: 0.84
  course-weeks: 0.01
  dizziness: 0.15
  elevated-blood-pressure: 0.88
  epigastric-pain: 0.22
  facial-swelling: 0.32
  fetal-distress: 0.38
  fetal-growth-restriction: 0.22
  generalized-seizure: 0.88
  headache: 0.75
  high-creatinine: 0.22
  high-lactate: 0.4
  high-ldh: 0.52
  high-sflt-ratio: 0.8
  high-transaminases: 0.35
  hyperreflexia: 0.62
  hyperuricemia: 0.68
  hypoalbuminemia: 0.5
  hypoxemia: 0.18
  in-labor: 0.18
  inducible-clonus: 0.32
  late-pregnancy: 0.72
  leg-edema: 0.58
  lethargy: 0.3
  leukocytosis: 0.4
  nausea: 0.35
  oliguria: 0.14
  papilledema: 0.05
  photopsia: 0.16
  posterior-vasogenic-edema: 0.75
  postictal-state: 0.68
  postpartum: 0.3
  pregnancy: 0.75
  prolonged-seizure: 0.12
  proteinuria: 0.82
  puffy-fingers: 0.2
  pulmonary-edema: 0.05
  ruq-pain: 0.16
  seizure: 0.95
  severe-headache: 0.48
  severe-hypertension: 0.52
  sudden-onset: 0.55
  tachycardia: 0.48
  term-pregnancy: 0.35
  thrombocytopenia: 0.28
  tongue-biting: 0.22
  urinary-incontinence: 0.12
  visual-disturbance: 0.42
  vomiting: 0.28
  weight-gain: 0.2
