# yaml-language-server: $schema=../../schema/disease.json
name: Gestational hypertension
synonyms:
  - pregnancy-induced hypertension
  - PIH
  - transient hypertension of pregnancy
mondo: MONDO:0024664
icd10cm: [O13]
expected: 0.00022
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 19, to: 41}
sex: female
urgency: urgent
course: acute
causes:
  preeclampsia: 0.2
risks:
  family-hypertension: 1.5
  first-pregnancy: 1.6
  known-diabetes: 1.3
  multiple-pregnancy: 2
  obesity: 1.7
  previous-preeclampsia: 4
findings:
  anemia: 0.15
  anxiety: 0.08
  bilateral-leg-edema: 0.38
  blurred-vision: 0.04
  course-days: 0.43
  course-hours: 0.35
  course-months: 0.01
  course-weeks: 0.21
  dizziness: 0.1
  elevated-blood-pressure: 0.95
  epistaxis: 0.02
  facial-swelling: 0.07
  fatigue: 0.2
  fetal-growth-restriction: 0.07
  flushing: 0.03
  frontal-headache: 0.06
  gradual-onset: 0.2
  hand-swelling: 0.08
  headache: 0.2
  high-sflt-ratio: 0.22
  hyperreflexia: 0.05
  hyperuricemia: 0.22
  incidental-presentation: 0.62
  intrauterine-pregnancy: 0.62
  late-pregnancy: 0.93
  leg-edema: 0.42
  low-back-pain: 0.1
  malaise: 0.08
  nausea: 0.07
  oligohydramnios: 0.04
  overweight: 0.55
  palpitations: 0.05
  postpartum: 0.05
  pregnancy: 0.95
  puffy-fingers: 0.12
  reduced-fetal-movement: 0.05
  severe-hypertension: 0.07
  tachycardia: 0.12
  term-pregnancy: 0.45
  weight-gain: 0.22
