# yaml-language-server: $schema=../../schema/disease.json
name: Leiomyoma of soft tissue and viscera
synonyms: [angioleiomyoma, esophageal leiomyoma, bladder leiomyoma, cutaneous leiomyoma, extrauterine leiomyoma]
icd10cm: [D21]
expected: 0.00001
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1.7, 65+: 0.9}
usual_ages: {from: 22, to: 70}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
findings:
  abdominal-pain: 0.12
  bladder-mass: 0.07
  bland-cytology: 0.92
  calcified-mass: 0.1
  circumscribed-mass: 0.85
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  deep-soft-tissue-mass: 0.15
  desmin-positive: 0.85
  dysphagia: 0.12
  esophageal-mass: 0.12
  fascicular-pattern: 0.7
  heterogeneous-mass: 0.2
  hormone-receptor-positive: 0.2
  incidental-presentation: 0.3
  mobile-mass: 0.3
  painful-mass: 0.3
  painful-skin-lump: 0.12
  painless-mass: 0.3
  retroperitoneal-mass: 0.06
  slow-growing-mass: 0.55
  sma-positive: 0.92
  smooth-muscle-tumor-histology: 0.92
  spindle-cells: 0.85
  subcutaneous-nodules: 0.3
  submucosal-gut-mass: 0.2
  urinary-frequency: 0.07
  vimentin-positive: 0.3
