# yaml-language-server: $schema=../../schema/disease.json
name: Yolk sac tumor
synonyms: [endodermal sinus tumor, ovarian yolk sac tumor, yolk sac carcinoma]
mondo: MONDO:0005744
icd10cm: [C56, C62]
expected: 0.000001
ages: {"<15": 2.5, 15-44: 1.5, 45-64: 0.08, 65+: 0.03}
usual_ages: {from: 0.7, to: 33}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
findings:
  abdominal-distension: 0.4
  abdominal-mass: 0.5
  abdominal-pain: 0.5
  anemia: 0.15
  anterior-mediastinal-mass: 0.05
  ascites: 0.25
  bloating: 0.24
  clear-cells: 0.15
  complex-adnexal-mass: 0.5
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.3
  course-weeks: 0.5
  cytokeratin-positive: 0.7
  distant-metastases: 0.12
  fdg-avid-lesion: 0.25
  fever: 0.15
  germ-cell-histology: 0.8
  germ-cell-markers: 0.8
  hepatoid-markers: 0.45
  heterogeneous-mass: 0.6
  high-afp: 0.95
  high-ca-125: 0.4
  high-ldh: 0.4
  high-mitotic-activity: 0.5
  infiltrative-mass: 0.2
  local-invasion: 0.2
  lung-metastases: 0.08
  myxoid-stroma: 0.25
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.15
  papillary-architecture: 0.25
  peritoneal-nodules: 0.15
  rapidly-growing-mass: 0.5
  restricted-diffusion: 0.12
  sacral-mass: 0.08
  schiller-duval-bodies: 0.7
  solid-cystic-mass: 0.6
  testicular-mass: 0.25
  tumor-necrosis: 0.5
  vaginal-mass: 0.03
  weight-loss: 0.15
