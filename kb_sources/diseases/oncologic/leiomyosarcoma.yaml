# yaml-language-server: $schema=../../schema/disease.json
name: Leiomyosarcoma
synonyms: [uterine leiomyosarcoma, retroperitoneal leiomyosarcoma, malignant smooth muscle tumor, LMS]
mondo: MONDO:0005058
icd10cm: [C49]
prior: 0.000016
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.8, 65+: 2.1}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
risks:
  radiation-therapy: 3
  known-fibroids: 2
  tamoxifen-use: 2
findings:
  abdominal-distension: 0.22
  abdominal-mass: 0.38
  abdominal-pain: 0.42
  abnormal-vaginal-bleeding: 0.32
  anemia: 0.32
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.67
  course-weeks: 0.27
  deep-soft-tissue-mass: 0.25
  desmin-positive: 0.78
  enlarged-uterus: 0.32
  fascicular-pattern: 0.78
  fatigue: 0.25
  fdg-avid-lesion: 0.8
  heterogeneous-mass: 0.75
  high-ldh: 0.32
  high-mitotic-activity: 0.82
  ivc-thrombus: 0.09
  leg-edema: 0.1
  liver-metastases: 0.13
  local-invasion: 0.35
  lung-metastases: 0.22
  myometrial-mass: 0.35
  nuclear-pleomorphism: 0.8
  painless-mass: 0.27
  pelvic-pain: 0.2
  postmenopausal-bleeding: 0.2
  rapidly-growing-mass: 0.35
  retroperitoneal-mass: 0.22
  skin-nodule: 0.07
  sma-positive: 0.93
  smooth-muscle-tumor-histology: 0.8
  spindle-cells: 0.92
  tumor-necrosis: 0.65
  vimentin-positive: 0.65
  weight-loss: 0.25
