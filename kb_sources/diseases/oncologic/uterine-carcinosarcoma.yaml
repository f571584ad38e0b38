# yaml-language-server: $schema=../../schema/disease.json
name: Uterine carcinosarcoma
synonyms: [malignant mixed Mullerian tumor, MMMT, carcinosarcoma of the uterus]
mondo: MONDO:0006485
icd10cm: [C54]
expected: 0.000004
ages: {"<15": 0.001, 15-44: 0.05, 45-64: 1.2, 65+: 4}
usual_ages: {from: 52, to: 85}
sex: female
urgency: urgent
course: chronic
broader: endometrial-cancer
risks:
  obesity: 2
  pelvic-radiation: 5
  tamoxifen-use: 5
findings:
  anemia: 0.35
  biphasic-tumor: 0.92
  cartilaginous-tumor-histology: 0.15
  circumscribed-mass: 0.25
  course-days: 0.08
  course-months: 0.55
  course-weeks: 0.37
  cytokeratin-positive: 0.8
  desmin-positive: 0.25
  distant-metastases: 0.12
  endometrial-mass: 0.8
  endometrioid-histology: 0.35
  enlarged-uterus: 0.65
  fdg-avid-lesion: 0.25
  heterogeneous-mass: 0.5
  high-ca-125: 0.5
  high-mitotic-activity: 0.65
  infiltrative-mass: 0.2
  local-invasion: 0.2
  lymphovascular-invasion: 0.5
  malignant-histology: 0.92
  nodal-metastases: 0.25
  nuclear-pleomorphism: 0.65
  pelvic-pain: 0.35
  peritoneal-nodules: 0.15
  polyp-at-cervical-os: 0.25
  postmenopausal-bleeding: 0.8
  restricted-diffusion: 0.12
  rhabdomyoblasts: 0.25
  sarcoma-histology: 0.4
  sarcomatoid-component: 0.85
  serous-carcinoma-histology: 0.35
  spindle-cells: 0.8
  thick-endometrium: 0.65
  tumor-necrosis: 0.5
  vaginal-discharge: 0.25
  vimentin-positive: 0.8
  weight-loss: 0.15
