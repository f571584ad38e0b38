# yaml-language-server: $schema=../../schema/disease.json
name: Normal pregnancy
synonyms:
  - pregnancy
  - early pregnancy
  - intrauterine pregnancy
  - uncomplicated pregnancy
  - unrecognized pregnancy
icd10cm: [Z34, Z32.01, Z33.1]
expected: 0.0018
ages: {"<15": 0.03, 15-44: 2.5, 45-64: 0.03, 65+: 0.0005}
usual_ages: {from: 18, to: 40}
sex: female
urgency: routine
course: chronic
risks:
  fertility-treatment: 6
  high-risk-sex: 3
  intrauterine-device: 0.15
  oral-contraceptive-use: 0.4
findings:
  abdominal-distension: 0.16
  abnormal-vaginal-bleeding: {rate: 0.0756, source: NHAMCS 2016-2021 without 2019, n: 201}  # written as 0.06
  altered-taste: 0.12
  amenorrhea: 0.82
  anemia: 0.14
  anorexia: 0.14
  bloating: 0.3
  breast-pain: 0.55
  breast-swelling: 0.35
  closed-cervical-os: 0.52
  constipation: 0.22
  course-days: 0.27
  course-hours: 0.05
  course-months: 0.16
  course-weeks: 0.52
  crampy-abdominal-pain: 0.14
  daytime-sleepiness: 0.12
  dizziness: 0.18
  early-pregnancy: 0.55
  emotional-lability: 0.22
  enlarged-uterus: 0.52
  exertional-dyspnea: 0.08
  facial-brown-patches: 0.04
  fatigue: 0.62
  generalized-weakness: 0.1
  headache: 0.18
  heartburn: 0.2
  hyperpigmentation: 0.06
  hypersomnia: 0.12
  incidental-presentation: 0.18
  increased-appetite: 0.16
  intrauterine-pregnancy: 0.9
  late-pregnancy: 0.2
  leg-edema: 0.07
  leukocytosis: 0.25
  low-back-pain: 0.2
  lower-abdominal-pain: 0.22
  malaise: 0.12
  missed-period: 0.7
  morning-sickness: 0.42
  nausea: 0.65
  nocturia: 0.15
  pelvic-pain: 0.12
  positive-pregnancy-test: 0.95
  pregnancy: 0.72
  pregnancy-signs: 0.35
  presyncope: 0.06
  retching: 0.1
  sexually-active: 0.85
  urinary-frequency: 0.45
  uterine-cramping: 0.2
  vaginal-discharge: 0.16
  vomiting: 0.38
  weight-gain: 0.28
  worse-in-morning: 0.25
