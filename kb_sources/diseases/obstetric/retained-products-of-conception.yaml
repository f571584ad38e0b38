# yaml-language-server: $schema=../../schema/disease.json
name: Retained products of conception
synonyms:
  - RPOC
  - retained placenta
  - retained placental tissue
  - placental remnant
  - placental polyp
icd10cm: [O73, O03.4]
expected: 0.00015
ages: {"<15": 0.005, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 19, to: 41}
sex: female
urgency: urgent
course: acute
causes:
  postpartum-endometritis: 0.15
  postpartum-hemorrhage: 0.2
risks:
  instrumental-delivery: 3
  postpartum: 60
  previous-cesarean: 2.5
  recent-pregnancy-loss: 500
  recurrent-miscarriage: 10
findings:
  abnormal-vaginal-bleeding: 0.92
  adherent-placenta: 0.2
  anemia: 0.42
  bleeding-after-delivery: 0.38
  boggy-uterus: 0.25
  cervical-motion-tenderness: 0.1
  chills: 0.12
  chorionic-villi: 0.92
  course-days: 0.44
  course-hours: 0.25
  course-months: 0.04
  course-weeks: 0.27
  crampy-abdominal-pain: 0.4
  dizziness: 0.2
  endometrial-mass: 0.52
  enlarged-uterus: 0.45
  failure-to-lactate: 0.04
  falling-hcg: 0.45
  fatigue: 0.25
  fever: 0.2
  foul-lochia: 0.16
  heavy-vaginal-bleeding: 0.55
  heterogeneous-mass: 0.35
  high-crp: 0.35
  hypervascular-mass: 0.35
  hypotension: 0.07
  leukocytosis: 0.28
  low-back-pain: 0.14
  lower-abdominal-pain: 0.58
  malaise: 0.15
  myometrial-vascular-tangle: 0.15
  open-cervical-os: 0.42
  pallor: 0.2
  passage-of-tissue: 0.25
  pelvic-pain: 0.48
  positive-pregnancy-test: 0.62
  presyncope: 0.07
  retained-tissue-on-ultrasound: 0.9
  severe-anemia: 0.08
  suprapubic-tenderness: 0.3
  tachycardia: 0.25
  thick-endometrium: 0.75
  uterine-cramping: 0.55
  uterine-tenderness: 0.38
  vaginal-discharge: 0.16
