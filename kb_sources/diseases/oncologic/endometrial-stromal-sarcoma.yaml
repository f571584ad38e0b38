# yaml-language-server: $schema=../../schema/disease.json
name: Endometrial stromal sarcoma
synonyms: [low-grade endometrial stromal sarcoma, high-grade endometrial stromal sarcoma, endometrial stromal tumor]
mondo: MONDO:0006745
icd10cm: [C54.1]
expected: 0.000002
ages: {"<15": 0.01, 15-44: 0.9, 45-64: 2, 65+: 0.7}
usual_ages: {from: 29, to: 72}
sex: female
urgency: urgent
course: chronic
findings:
  abdominal-mass: 0.3
  abnormal-vaginal-bleeding: 0.65
  anemia: 0.4
  bland-cytology: 0.3
  cd10-positive: 0.9
  circumscribed-mass: 0.25
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  cyclin-d1-positive: 0.2
  distant-metastases: 0.12
  endometrial-mass: 0.4
  enlarged-uterus: 0.65
  fdg-avid-lesion: 0.25
  heterogeneous-mass: 0.5
  high-ca-125: 0.2
  high-mitotic-activity: 0.15
  hormone-receptor-positive: 0.75
  infiltrative-mass: 0.5
  local-invasion: 0.2
  lung-metastases: 0.12
  lymphovascular-invasion: 0.5
  malignant-histology: 0.75
  menorrhagia: 0.4
  myometrial-mass: 0.65
  nuclear-pleomorphism: 0.15
  pelvic-pain: 0.4
  postmenopausal-bleeding: 0.2
  restricted-diffusion: 0.12
  sarcoma-histology: 0.4
  sma-positive: 0.3
  spindle-cells: 0.75
  tumor-necrosis: 0.15
  vimentin-positive: 0.65
  wt1-positive: 0.5
