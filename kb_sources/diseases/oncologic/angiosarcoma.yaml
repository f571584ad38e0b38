# yaml-language-server: $schema=../../schema/disease.json
name: Angiosarcoma
synonyms: [hemangiosarcoma, cutaneous angiosarcoma, cardiac angiosarcoma, hepatic angiosarcoma, lymphangiosarcoma, Stewart-Treves syndrome]
mondo: MONDO:0016982
icd10cm: [C22.3, C49]
prior: 0.000006
ages: {"<15": 0.03, 15-44: 0.4, 45-64: 1.1, 65+: 3.2}
urgency: urgent
course: chronic
risks:
  radiation-therapy: 12
  known-breast-cancer: 8
  prior-node-dissection: 10
  known-venous-insufficiency: 2
  arsenic-exposure: 8
findings:
  abdominal-pain: 0.16
  anemia: 0.38
  atrial-mass: 0.11
  atypical-vascular-channels: 0.9
  bleeding-skin-lesion: 0.2
  breast-lump: 0.11
  bruising: 0.2
  cd34-positive: 0.7
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.58
  course-weeks: 0.32
  deep-soft-tissue-mass: 0.14
  dyspnea: 0.2
  endothelial-markers: 0.95
  enlarging-skin-lesion: 0.42
  epithelioid-tumor-cells: 0.35
  facial-swelling: 0.1
  fatigue: 0.28
  hemoptysis: 0.08
  heterogeneous-mass: 0.42
  high-mitotic-activity: 0.68
  hypervascular-mass: 0.32
  liver-mass: 0.13
  lung-metastases: 0.24
  nuclear-pleomorphism: 0.65
  pericardial-effusion: 0.1
  rapidly-growing-mass: 0.35
  red-vascular-nodule: 0.22
  skin-nodule: 0.32
  skin-plaques: 0.22
  spindle-cells: 0.48
  splenic-lesions: 0.07
  sun-exposed-site-lesion: 0.25
  thrombocytopenia: 0.16
  tumor-necrosis: 0.35
  ulcerated-skin-lesion: 0.16
  vimentin-positive: 0.62
  violaceous-lesions: 0.42
  weight-loss: 0.22
