# yaml-language-server: $schema=../../schema/disease.json
name: Uterine adenosarcoma
synonyms: [Mullerian adenosarcoma, adenosarcoma of the uterus, adenosarcoma with sarcomatous overgrowth]
mondo: MONDO:0002878
icd10cm: [C54]
expected: 0.0000004
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 22, to: 79}
urgency: urgent
course: chronic
sex: female
risks:
  known-endometriosis: 4
  pelvic-radiation: 3
  tamoxifen-use: 6
findings:
  abdominal-mass: 0.17
  abnormal-vaginal-bleeding: 0.75
  anemia: 0.28
  biphasic-tumor: 0.68
  cd10-positive: 0.58
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.68
  course-weeks: 0.26
  endometrial-mass: 0.68
  enlarged-uterus: 0.42
  heterogeneous-mass: 0.48
  high-ca-125: 0.25
  high-mitotic-activity: 0.52
  hormone-receptor-positive: 0.52
  leaf-like-stroma: 0.62
  menorrhagia: 0.22
  nuclear-pleomorphism: 0.38
  pelvic-pain: 0.32
  polyp-at-cervical-os: 0.38
  postmenopausal-bleeding: 0.4
  rhabdomyoblasts: 0.13
  sarcoma-histology: 0.65
  solid-cystic-mass: 0.42
  spindle-cells: 0.58
  thick-endometrium: 0.25
  vaginal-discharge: 0.17
  vaginal-mass: 0.2
  vimentin-positive: 0.32
