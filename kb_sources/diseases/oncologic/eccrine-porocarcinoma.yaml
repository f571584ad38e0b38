# yaml-language-server: $schema=../../schema/disease.json
name: Eccrine porocarcinoma
synonyms: [porocarcinoma, malignant eccrine poroma, malignant poroma]
mondo: MONDO:0006189
icd10cm: [C44.99]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1, 65+: 3.5}
usual_ages: {from: 43, to: 90}
urgency: urgent
course: chronic
findings:
  bleeding-skin-lesion: 0.4
  carcinoma-histology: 0.8
  ck7-positive: 0.55
  clear-cells: 0.15
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  cytokeratin-positive: 0.7
  distant-metastases: 0.12
  duct-like-structures: 0.6
  ema-positive: 0.7
  enlarging-skin-lesion: 0.8
  fdg-avid-lesion: 0.1
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.7
  infiltrative-mass: 0.2
  local-invasion: 0.2
  lymphovascular-invasion: 0.18
  nodal-metastases: 0.18
  nuclear-pleomorphism: 0.7
  p40-p63-positive: 0.55
  painful-mass: 0.18
  painless-mass: 0.4
  poroid-cells: 0.92
  red-vascular-nodule: 0.25
  skin-nodule: 0.8
  slow-growing-mass: 0.55
  sun-exposed-site-lesion: 0.4
  tumor-necrosis: 0.4
  ulcerated-skin-lesion: 0.55
  verrucous-lesion: 0.25
