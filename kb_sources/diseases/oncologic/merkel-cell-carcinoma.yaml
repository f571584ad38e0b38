# yaml-language-server: $schema=../../schema/disease.json
name: Merkel cell carcinoma
synonyms: [Merkel cell cancer, primary cutaneous neuroendocrine carcinoma, trabecular carcinoma of the skin]
mondo: MONDO:0019210
icd10cm: [C4A]
expected: 0.000008
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 0.5, 65+: 5}
usual_ages: {from: 55, to: 91}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
broader: skin-cancer
risks:
  fair-skin: 3
  sun-exposure: 2.5
  prior-transplant: 15
  known-blood-cancer: 10
  known-hiv: 6
  known-skin-cancer: 5
  immunosuppressant-use: 3
findings:
  axillary-lymphadenopathy: 0.1
  bleeding-skin-lesion: 0.12
  cd56-positive: 0.78
  cervical-lymphadenopathy: 0.14
  ck20-positive: 0.92
  course-days: 0.03
  course-months: 0.55
  course-weeks: 0.42
  cytokeratin-positive: 0.93
  deep-soft-tissue-mass: 0.06
  distant-metastases: 0.1
  ema-positive: 0.55
  enlarging-skin-lesion: 0.75
  eyelid-lump: 0.04
  fdg-avid-lesion: 0.8
  firm-skin-nodule: 0.62
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.82
  high-nse: 0.3
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.12
  liver-metastases: 0.04
  local-invasion: 0.2
  lymphadenopathy: 0.3
  lymphovascular-invasion: 0.42
  neuroendocrine-markers: 0.9
  nodal-metastases: 0.35
  nuclear-pleomorphism: 0.2
  painless-mass: 0.8
  parotid-mass: 0.025
  pearly-papule: 0.07
  perinuclear-dot-ck20: 0.82
  rapidly-growing-skin-nodule: 0.7
  red-vascular-nodule: 0.48
  restricted-diffusion: 0.08
  skin-cyst: 0.05
  skin-nodule: 0.92
  small-cell-histology: 0.42
  small-round-blue-cells: 0.85
  somatostatin-receptor-uptake: 0.55
  subcutaneous-nodules: 0.25
  sun-damaged-skin: 0.42
  sun-exposed-site-lesion: 0.75
  telangiectasias: 0.17
  tumor-necrosis: 0.3
  ulcerated-skin-lesion: 0.14
  violaceous-lesions: 0.48
  photosensitivity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
