# yaml-language-server: $schema=../../schema/disease.json
name: Adenomyosis
synonyms:
  - uterine adenomyosis
  - endometriosis interna
  - adenomyoma
  - adenomyosis uteri
mondo: MONDO:0010888
icd10cm: [N80.0]
expected: 0.00004
ages: {"<15": 0.002, 15-44: 1.6, 45-64: 1.2, 65+: 0.02}
usual_ages: {from: 30, to: 52}
sex: female
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.25
risks:
  known-endometriosis: 7
  known-fibroids: 3
  multiparity: 3
  previous-cesarean: 2.3
  recent-pregnancy-loss: 1.5
  tamoxifen-use: 3
findings:
  abdominal-mass: 0.08
  abnormal-vaginal-bleeding: 0.8
  anemia: 0.35
  bloating: 0.2
  boggy-uterus: 0.2
  chronic-pelvic-pain: 0.5
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.89
  course-weeks: 0.07
  cyclic-pelvic-pain: 0.35
  deep-dyspareunia: 0.18
  dizziness: 0.12
  dysmenorrhea: 0.78
  dyspareunia: 0.35
  ectopic-endometrial-tissue: 0.85
  enlarged-uterus: 0.72
  fatigue: 0.32
  functional-impairment: 0.2
  globular-uterus: 0.58
  gradual-onset: 0.4
  heavy-vaginal-bleeding: 0.25
  high-ca-125: 0.45
  infertility: 0.18
  intermenstrual-bleeding: 0.2
  irregular-menses: 0.2
  low-back-pain: 0.22
  low-ferritin: 0.38
  lower-abdominal-pain: 0.42
  menorrhagia: 0.72
  microcytosis: 0.28
  myometrial-mass: 0.18
  nausea: 0.1
  pallor: 0.14
  pelvic-heaviness: 0.24
  pelvic-pain: 0.65
  progressive-dysmenorrhea: 0.55
  recurrent-miscarriage: 0.07
  suprapubic-tenderness: 0.25
  thick-junctional-zone: 0.8
  urinary-frequency: 0.1
  uterine-cramping: 0.45
  uterine-tenderness: 0.42
