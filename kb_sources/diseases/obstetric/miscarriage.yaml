# yaml-language-server: $schema=../../schema/disease.json
name: Miscarriage
synonyms:
  - spontaneous abortion
  - early pregnancy loss
  - incomplete abortion
  - missed abortion
  - inevitable abortion
  - complete abortion
  - missed miscarriage
icd10cm: [O03, O02.1]
expected: 0.0017
ages: {"<15": 0.01, 15-44: 2.5, 45-64: 0.05, 65+: 0.0005}
usual_ages: {from: 19, to: 42}
sex: female
urgency: urgent
course: acute
causes:
  hemorrhagic-shock: 0.01
  retained-products-of-conception: 0.15
risks:
  fertility-treatment: 1.4
  known-antiphospholipid-syndrome: 5
  known-fibroids: 1.5
  known-polycystic-ovaries: 1.6
  recurrent-miscarriage: 2
  smoking: 1.2
findings:
  abnormal-vaginal-bleeding: 0.9
  absent-fetal-heartbeat: 0.65
  amenorrhea: 0.55
  anemia: 0.18
  anxiety: 0.2
  back-pain: 0.32
  bleeding-in-pregnancy: 0.85
  breast-pain: 0.08
  chorionic-villi: 0.85
  closed-cervical-os: 0.38
  course-days: 0.33
  course-hours: 0.64
  course-weeks: 0.03
  crampy-abdominal-pain: 0.7
  crying-spells: 0.12
  dizziness: 0.15
  early-pregnancy: 0.9
  empty-uterus: 0.28
  enlarged-uterus: 0.38
  falling-hcg: 0.72
  fatigue: 0.15
  fever: 0.03
  heavy-vaginal-bleeding: 0.48
  hydropic-villi: 0.12
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 84}  # written as 0.05
  incidental-presentation: 0.1
  leukocytosis: 0.25
  low-back-pain: 0.3
  lower-abdominal-pain: 0.75
  menorrhagia: 0.1
  missed-period: 0.38
  morning-sickness: 0.08
  nausea: 0.2
  open-cervical-os: 0.48
  painless-vaginal-bleeding: 0.15
  pallor: 0.1
  passage-of-tissue: 0.42
  pelvic-pain: 0.55
  positive-pregnancy-test: 0.92
  pregnancy: 0.93
  presyncope: 0.06
  progressive-course: 0.3
  retained-tissue-on-ultrasound: 0.38
  severe-abdominal-pain: 0.14
  subchorionic-hematoma: 0.08
  sudden-onset: 0.2
  suprapubic-pain: 0.32
  suprapubic-tenderness: 0.32
  tachycardia: {rate: 0.123, source: NHAMCS 2016-2021 without 2019, n: 82}  # written as 0.16
  thick-endometrium: 0.25
  uterine-cramping: 0.68
  uterine-tenderness: 0.18
  vomiting: 0.08
  watery-vaginal-discharge: 0.1
