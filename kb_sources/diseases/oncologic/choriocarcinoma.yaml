# yaml-language-server: $schema=../../schema/disease.json
name: Choriocarcinoma
synonyms: [gestational choriocarcinoma, gestational trophoblastic neoplasia, chorioepithelioma, malignant trophoblastic tumor]
mondo: MONDO:0005207
icd10cm: [C58]
expected: 0.000003
ages: {"<15": 0.02, 15-44: 2.3, 45-64: 0.3, 65+: 0.02}
usual_ages: {from: 19, to: 50}
sexes: {male: 1, female: 15}
urgency: urgent
course: chronic
causes:
  brain-metastases: 0.12
  hyperthyroidism: 0.06
risks:
  previous-molar-pregnancy: 400
  recent-pregnancy-loss: 25
  postpartum: 15
  asian-ancestry: 2
findings:
  abnormal-vaginal-bleeding: 0.72
  amenorrhea: 0.22
  anemia: 0.55
  bilateral-multicystic-ovaries: 0.18
  brain-metastases: 0.13
  chest-pain: 0.16
  cough: 0.28
  course-days: 0.2
  course-hours: 0.07
  course-months: 0.28
  course-weeks: 0.45
  cytokeratin-positive: 0.6
  distant-metastases: 0.68
  dizziness: 0.15
  dyspnea: 0.3
  empty-uterus: 0.4
  endometrial-mass: 0.42
  enlarged-uterus: 0.48
  fatigue: 0.32
  fdg-avid-lesion: 0.3
  gata3-positive: 0.5
  gi-bleeding: 0.04
  headache: 0.16
  heavy-vaginal-bleeding: 0.3
  hemiparesis: 0.06
  hemoperitoneum: 0.07
  hemoptysis: 0.25
  heterogeneous-mass: 0.45
  high-ldh: 0.4
  high-mitotic-activity: 0.55
  high-thyroid-hormone: 0.1
  hypervascular-mass: 0.5
  hypoxemia: 0.12
  infiltrative-mass: 0.2
  intraparenchymal-hemorrhage: 0.08
  liver-metastases: 0.11
  local-invasion: 0.2
  low-tsh: 0.18
  lower-abdominal-pain: 0.3
  lung-metastases: 0.62
  lymphovascular-invasion: 0.45
  malignant-trophoblast: 0.88
  multinucleated-giant-cells: 0.4
  myometrial-mass: 0.32
  nausea: 0.2
  nodal-metastases: 0.03
  nuclear-pleomorphism: 0.65
  pallor: 0.3
  pelvic-pain: 0.3
  pleural-effusion: 0.1
  positive-pregnancy-test: 0.85
  restricted-diffusion: 0.08
  seizure: 0.06
  tachycardia: 0.28
  thick-endometrium: 0.3
  tumor-hcg: 0.92
  tumor-necrosis: 0.62
  vaginal-mass: 0.13
  very-high-hcg: 0.6
  vomiting: 0.14
  weight-loss: 0.15
