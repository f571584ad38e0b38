# yaml-language-server: $schema=../../schema/disease.json
name: Hydatidiform mole
synonyms:
  - hydatid mole
  - molar pregnancy
  - complete mole
  - partial mole
  - gestational trophoblastic disease
  - vesicular mole
  - invasive mole
mondo: MONDO:0006248
icd10cm: [O01]
expected: 0.000025
ages: {"<15": 0.05, 15-44: 2.4, 45-64: 0.15, 65+: 0.0005}
usual_ages: {from: 16, to: 44}
sex: female
urgency: urgent
course: acute
causes:
  choriocarcinoma: 0.02
  hyperemesis-gravidarum: 0.14
  hyperthyroidism: 0.05
  preeclampsia: 0.04
risks:
  asian-ancestry: 2
  previous-molar-pregnancy: 12
  recurrent-miscarriage: 2
findings:
  abdominal-distension: 0.15
  abdominal-mass: 0.14
  abnormal-vaginal-bleeding: 0.78
  absent-fetal-heartbeat: 0.72
  amenorrhea: 0.72
  anemia: 0.28
  anorexia: 0.29
  bilateral-multicystic-ovaries: 0.2
  bleeding-in-pregnancy: 0.68
  breast-pain: 0.22
  chorionic-villi: 0.92
  closed-cervical-os: 0.55
  course-days: 0.45
  course-hours: 0.18
  course-months: 0.05
  course-weeks: 0.32
  dizziness: 0.14
  dyspnea: 0.05
  early-pregnancy: 0.8
  elevated-blood-pressure: 0.11
  empty-uterus: 0.32
  endometrial-mass: 0.42
  enlarged-uterus: 0.62
  fatigue: 0.3
  heat-intolerance: 0.05
  heavy-vaginal-bleeding: 0.2
  heterogeneous-mass: 0.4
  high-thyroid-hormone: 0.16
  hydropic-villi: 0.93
  incidental-presentation: 0.18
  low-tsh: 0.35
  lower-abdominal-pain: 0.38
  missed-period: 0.52
  morning-sickness: 0.25
  nausea: 0.58
  pallor: 0.16
  palpitations: 0.1
  passage-of-tissue: 0.2
  passage-of-vesicles: 0.14
  pelvic-heaviness: 0.22
  pelvic-pain: 0.28
  positive-pregnancy-test: 0.95
  pregnancy: 0.85
  proteinuria: 0.07
  snowstorm-uterus: 0.82
  tachycardia: 0.22
  thick-endometrium: 0.35
  tremor: 0.06
  uterine-cramping: 0.28
  uterine-tenderness: 0.12
  uterus-large-for-dates: 0.38
  very-high-hcg: 0.7
  vomiting: 0.42
  weight-loss: 0.08
