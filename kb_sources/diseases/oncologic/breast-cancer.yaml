# yaml-language-server: $schema=../../schema/disease.json
name: Breast cancer
synonyms: [breast carcinoma, invasive ductal carcinoma, invasive lobular carcinoma, carcinoma of the breast, triple-negative breast cancer, mammary carcinoma]
mondo: MONDO:0007254
icd10cm: [C50]
expected: 0.0015
ages: {"<15": 0.001, 15-44: 0.35, 45-64: 1.8, 65+: 2.5}
usual_ages: {from: 36, to: 84}
sexes: {male: 1, female: 120}
urgency: urgent
course: chronic
causes:
  bone-metastases: 0.06
  liver-metastases: 0.03
  malignant-pleural-effusion: 0.02
risks:
  chemotherapy: 4
  family-breast-ovarian-cancer: 3
  known-breast-cancer: 4
  nulliparity: 1.3
  estrogen-use: 1.3
  chest-radiation: 4
  postmenopausal: 1.8
  heavy-alcohol-use: 1.4
  ashkenazi-ancestry: 1.5
  tamoxifen-use: 10
findings:
  androgen-receptor-positive: 0.5
  arm-swelling: 0.02
  axillary-lump: 0.14
  axillary-lymphadenopathy: 0.33
  back-pain: 0.06
  benign-breast-imaging: 0.06
  bloody-nipple-discharge: 0.06
  bone-metastases: 0.06
  bone-pain: 0.07
  brca-mutation: 0.07
  breast-carcinoma-histology: 0.93
  breast-cysts: 0.06
  breast-lump: 0.82
  breast-microcalcifications: 0.4
  breast-pain: 0.13
  breast-redness: 0.05
  breast-skin-dimpling: 0.2
  breast-swelling: 0.11
  breast-ulceration: 0.06
  ck7-positive: 0.75
  comedonecrosis: 0.15
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.55
  course-weeks: 0.35
  cytokeratin-positive: 0.8
  desmoplastic-stroma: 0.3
  distant-metastases: 0.12
  fatigue: 0.14
  fdg-avid-lesion: 0.75
  gata3-positive: 0.82
  hard-breast-lump: 0.62
  hard-fixed-lymph-nodes: 0.12
  hard-fixed-mass: 0.28
  her2-positive: 0.18
  heterogeneous-mass: 0.3
  high-ca-15-3: 0.2
  high-cea: 0.13
  high-mitotic-activity: 0.4
  hormone-receptor-positive: 0.76
  incidental-presentation: 0.32
  infiltrative-mass: 0.35
  large-growing-breast-lump: 0.08
  liver-metastases: 0.04
  local-invasion: 0.2
  lumpy-breasts: 0.08
  lung-metastases: 0.04
  lymphovascular-invasion: 0.25
  mobile-breast-lump: 0.15
  mucinous-epithelium: 0.025
  nipple-eczema: 0.02
  nipple-retraction: 0.15
  nodal-metastases: 0.35
  nuclear-pleomorphism: 0.45
  painless-breast-lump: 0.65
  painless-lymphadenopathy: 0.15
  pleural-effusion: 0.03
  restricted-diffusion: 0.08
  single-duct-discharge: 0.03
  slow-growing-mass: 0.3
  supraclavicular-lymphadenopathy: 0.05
  suspicious-breast-imaging: 0.9
  tender-breast-lump: 0.08
  tumor-necrosis: 0.18
  weight-loss: 0.09
