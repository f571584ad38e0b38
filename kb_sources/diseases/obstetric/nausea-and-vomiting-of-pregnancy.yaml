# yaml-language-server: $schema=../../schema/disease.json
name: Nausea and vomiting of pregnancy
synonyms: [pregnancy sickness, emesis gravidarum, pregnancy-related nausea]
icd10cm: [O21.9]
expected: 0.0003
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.01, 65+: 0.001}
usual_ages: {from: 18, to: 39}
sex: female
urgency: routine
course: acute
risks:
  first-pregnancy: 1.3
  multiple-pregnancy: 2
findings:
  altered-taste: 0.15
  amenorrhea: 0.58
  anorexia: 0.4
  belching: 0.08
  bloating: 0.2
  breast-pain: 0.25
  constipation: 0.2
  course-days: 0.45
  course-hours: 0.15
  course-months: 0.03
  course-weeks: 0.37
  daytime-sleepiness: 0.12
  dehydration: 0.08
  dizziness: 0.15
  drooling: 0.08
  dry-mouth: 0.08
  early-pregnancy: 0.92
  episodic-course: 0.3
  fatigue: 0.55
  functional-impairment: 0.15
  generalized-weakness: 0.15
  headache: 0.12
  heartburn: 0.25
  hypersomnia: 0.08
  intrauterine-pregnancy: 0.55
  irritability: 0.06
  ketonuria: 0.08
  malaise: 0.19
  missed-period: 0.55
  morning-sickness: 0.75
  nausea: 0.95
  orthostatic-intolerance: 0.08
  positive-pregnancy-test: 0.75
  postprandial-vomiting: 0.25
  pregnancy: 0.93
  retching: 0.25
  urinary-frequency: 0.2
  vomiting: {rate: 0.852, source: NHAMCS 2016-2021 without 2019, n: 87}  # written as 0.8
  weight-loss: 0.06
  worse-in-morning: 0.4
  abdominal-pain: {rate: 0.274, source: NHAMCS 2016-2021 without 2019, n: 87}  # added by counting
