# yaml-language-server: $schema=../../schema/disease.json
name: Endometrial cancer
synonyms: [endometrial carcinoma, uterine cancer, endometrial adenocarcinoma, womb cancer, endometrioid adenocarcinoma, cancer of the uterine corpus]
mondo: MONDO:0011962
icd10cm: [C54, C54.1]
expected: 0.0002
ages: {"<15": 0.001, 15-44: 0.12, 45-64: 1.7, 65+: 2.7}
usual_ages: {from: 44, to: 82}
sex: female
urgency: urgent
course: chronic
risks:
  chemotherapy: 4
  postmenopausal: 4
  nulliparity: 2
  known-polycystic-ovaries: 3
  estrogen-use: 2
  tamoxifen-use: 4
  known-type-2-diabetes: 2
  known-hypertension: 1.4
  family-colorectal-cancer: 2
findings:
  abdominal-distension: 0.07
  abnormal-pap-smear: 0.25
  abnormal-vaginal-bleeding: 0.9
  adenocarcinoma-histology: 0.85
  adnexal-mass: 0.07
  anemia: 0.27
  ascites: 0.04
  bloating: 0.09
  ck7-positive: 0.7
  clear-cells: 0.04
  course-days: 0.12
  course-hours: 0.03
  course-months: 0.5
  course-weeks: 0.35
  crowded-endometrial-glands: 0.35
  cytokeratin-positive: 0.8
  distant-metastases: 0.07
  dyspareunia: 0.05
  endometrial-mass: 0.58
  endometrioid-histology: 0.78
  enlarged-uterus: 0.28
  fatigue: 0.18
  fdg-avid-lesion: 0.8
  heavy-vaginal-bleeding: 0.14
  heterogeneous-mass: 0.3
  high-ca-125: 0.25
  high-he4: 0.4
  high-mitotic-activity: 0.2
  hormone-receptor-positive: 0.75
  infiltrative-mass: 0.2
  intermenstrual-bleeding: 0.13
  irregular-menses: 0.1
  local-invasion: 0.2
  low-ferritin: 0.15
  lower-abdominal-pain: 0.17
  lung-metastases: 0.03
  lymphovascular-invasion: 0.22
  menorrhagia: 0.14
  mismatch-repair-deficiency: 0.26
  nodal-metastases: 0.13
  nuclear-pleomorphism: 0.2
  obesity: 0.58
  papillary-architecture: 0.12
  pax8-positive: 0.78
  pelvic-heaviness: 0.06
  pelvic-pain: 0.2
  postmenopausal-bleeding: 0.75
  psammoma-bodies: 0.03
  restricted-diffusion: 0.08
  serous-carcinoma-histology: 0.11
  severe-obesity: 0.2
  thick-endometrium: 0.88
  tp53-mutation: 0.2
  tumor-necrosis: 0.17
  vaginal-discharge: 0.22
  vimentin-positive: 0.5
  watery-vaginal-discharge: 0.18
  weight-loss: 0.1
