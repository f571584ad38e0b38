# yaml-language-server: $schema=../../schema/disease.json
name: Merkel cell carcinoma
synonyms: [Merkel cell cancer, primary cutaneous neuroendocrine carcinoma, trabecular carcinoma of the skin]
mondo: MONDO:0019210
icd10cm: [C4A]
prior: 0.000008
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 0.5, 65+: 5}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
risks:
  fair-skin: 3
  sun-exposure: 2.5
  prior-transplant: 15
  known-blood-cancer: 10
  known-hiv: 6
  known-skin-cancer: 5
  immunosuppressant-use: 3
findings:
  cd56-positive: 0.78
  ck20-positive: 0.92
  course-days: 0.03
  course-months: 0.55
  course-weeks: 0.42
  distant-metastases: 0.1
  fdg-avid-lesion: 0.8
  firm-skin-nodule: 0.62
  high-mitotic-activity: 0.82
  lymphadenopathy: 0.3
  lymphovascular-invasion: 0.42
  neuroendocrine-markers: 0.9
  nodal-metastases: 0.35
  painless-mass: 0.8
  perinuclear-dot-ck20: 0.82
  rapidly-growing-skin-nodule: 0.7
  red-vascular-nodule: 0.48
  skin-nodule: 0.92
  small-cell-histology: 0.42
  small-round-blue-cells: 0.85
  sun-damaged-skin: 0.42
  sun-exposed-site-lesion: 0.75
  telangiectasias: 0.17
  ulcerated-skin-lesion: 0.14
  violaceous-lesions: 0.48
