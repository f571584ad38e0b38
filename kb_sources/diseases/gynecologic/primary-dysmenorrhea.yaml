# yaml-language-server: $schema=../../schema/disease.json
name: Primary dysmenorrhea
synonyms:
  - menstrual cramps
  - painful periods
  - period pain
  - dysmenorrhea
  - spasmodic dysmenorrhea
mondo: MONDO:1060206
icd10cm: [N94.4, N94.6]
expected: 0.0005
ages: {"<15": 0.8, 15-44: 2.2, 45-64: 0.1, 65+: 0.001}
usual_ages: {from: 12, to: 27}
sex: female
urgency: routine
course: relapsing
risks:
  family-similar-illness: 2.5
  nulliparity: 3
  oral-contraceptive-use: 0.6
  psychosocial-stress: 1.4
  smoking: 1.3
findings:
  anorexia: 0.18
  bloating: 0.32
  breast-pain: 0.16
  colicky-pain: 0.3
  course-days: 0.12
  course-hours: 0.35
  course-months: 0.5
  course-weeks: 0.03
  cramps-at-onset-of-menses: 0.82
  crampy-abdominal-pain: 0.85
  cyclic-pelvic-pain: 0.62
  diarrhea: 0.28
  dizziness: 0.2
  dysmenorrhea: 0.95
  emotional-lability: 0.15
  episodic-course: 0.7
  fatigue: 0.45
  functional-impairment: 0.3
  generalized-weakness: 0.2
  headache: 0.35
  irregular-menses: 0.12
  irritability: 0.22
  leg-pain: 0.22
  leg-radiation: 0.15
  low-back-pain: 0.55
  lower-abdominal-pain: 0.88
  malaise: 0.16
  menorrhagia: 0.25
  nausea: 0.48
  normal-puberty: 0.3
  nsaid-response: 0.45
  pain-radiating-to-back: 0.3
  pallor: 0.08
  pelvic-pain: 0.62
  premenstrual-symptoms: 0.25
  presyncope: 0.05
  recent-menses: 0.7
  recurrent-abdominal-pain: 0.45
  severe-abdominal-pain: 0.25
  suprapubic-pain: 0.52
  suprapubic-tenderness: 0.28
  sweating: 0.1
  symptoms-resolved: 0.45
  syncope: 0.02
  uterine-cramping: 0.6
  vomiting: 0.22
  abnormal-vaginal-bleeding: {rate: 0.267, source: NHAMCS 2016-2021 without 2019, n: 44}  # added by counting
