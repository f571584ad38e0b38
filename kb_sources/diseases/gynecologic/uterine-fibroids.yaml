# yaml-language-server: $schema=../../schema/disease.json
name: Uterine fibroids
synonyms:
  - uterine leiomyoma
  - fibroids
  - uterine myoma
  - fibroid uterus
  - leiomyomata
  - submucosal fibroid
  - degenerating fibroid
  - uterine fibroid
mondo: MONDO:0007886
icd10cm: [D25]
expected: 0.0009
ages: {"<15": 0.002, 15-44: 1.5, 45-64: 1.7, 65+: 0.1}
usual_ages: {from: 28, to: 55}
sex: female
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.35
risks:
  african-ancestry: 3
  family-similar-illness: 2
  known-fibroids: 30
  known-hypertension: 1.2
  nulliparity: 1.5
  obesity: 1.4
  perimenopausal: 2.5
findings:
  abdominal-distension: 0.28
  abdominal-mass: 0.35
  abnormal-vaginal-bleeding: 0.52
  adnexal-mass: 0.1
  anemia: 0.52
  bland-cytology: 0.9
  bloating: 0.26
  calcified-mass: 0.12
  circumscribed-mass: 0.7
  constipation: 0.2
  course-days: 0.12
  course-hours: 0.05
  course-months: 0.69
  course-weeks: 0.14
  deep-pelvic-tumor: 0.15
  desmin-positive: 0.7
  dizziness: 0.18
  dysmenorrhea: 0.42
  dyspareunia: 0.18
  endometrial-mass: 0.12
  enlarged-uterus: 0.78
  exertional-dyspnea: 0.12
  fascicular-pattern: 0.8
  fatigue: 0.42
  generalized-weakness: 0.15
  gradual-onset: 0.58
  heavy-vaginal-bleeding: 0.32
  heterogeneous-mass: 0.35
  high-ca-125: 0.2
  hormone-receptor-positive: 0.8
  hydronephrosis: 0.04
  incidental-presentation: 0.14
  infertility: 0.13
  intermenstrual-bleeding: 0.24
  irregular-menses: 0.25
  irregular-uterus: 0.62
  low-back-pain: 0.25
  low-ferritin: 0.5
  lower-abdominal-pain: 0.48
  lower-abdominal-tenderness: 0.25
  menorrhagia: 0.68
  microcytosis: 0.42
  myometrial-mass: 0.95
  nocturia: 0.1
  pallor: 0.22
  palpitations: 0.07
  pelvic-heaviness: 0.42
  pelvic-pain: 0.52
  progressive-course: 0.29
  recurrent-miscarriage: 0.08
  severe-anemia: 0.12
  slow-growing-mass: 0.2
  sma-positive: 0.75
  smooth-muscle-tumor-histology: 0.93
  suprapubic-pain: 0.18
  tachycardia: 0.12
  urinary-frequency: 0.35
  urinary-retention: 0.03
  urinary-urgency: 0.14
  uterine-cramping: 0.3
  uterine-tenderness: 0.14
  vaginal-mass: 0.03
