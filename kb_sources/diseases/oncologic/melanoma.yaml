# yaml-language-server: $schema=../../schema/disease.json
name: Melanoma
synonyms: [malignant melanoma, cutaneous melanoma, nodular melanoma, acral lentiginous melanoma, superficial spreading melanoma, lentigo maligna melanoma, mucosal melanoma, amelanotic melanoma]
mondo: MONDO:0005105
icd10cm: [C43, D03]
expected: 0.0003
ages: {"<15": 0.01, 15-44: 0.45, 45-64: 1.4, 65+: 2.8}
usual_ages: {from: 29, to: 85}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: skin-cancer
causes:
  brain-metastases: 0.04
  liver-metastases: 0.04
risks:
  fair-skin: 3
  sun-exposure: 2.5
  many-moles: 6
  family-skin-cancer: 3
  known-melanoma: 12
  known-skin-cancer: 3
  prior-transplant: 2.5
findings:
  adrenal-mass: 0.015
  anal-mass: 0.02
  atypical-melanocytes: 0.93
  axillary-lymphadenopathy: 0.08
  bleeding-skin-lesion: 0.24
  bone-metastases: 0.03
  braf-mutation: 0.45
  brain-metastases: 0.04
  changing-mole: 0.65
  course-days: 0.02
  course-months: 0.84
  course-weeks: 0.14
  deep-soft-tissue-mass: 0.02
  distant-metastases: 0.07
  enlarging-skin-lesion: 0.68
  epithelioid-tumor-cells: 0.48
  fdg-avid-lesion: 0.55
  firm-skin-nodule: 0.12
  foot-ulcer: 0.03
  heterogeneous-mass: 0.08
  high-ldh: 0.11
  high-mitotic-activity: 0.48
  hyperpigmented-patches: 0.2
  hypervascular-mass: 0.15
  incidental-presentation: 0.15
  infiltrative-mass: 0.08
  inguinal-lymphadenopathy: 0.08
  irregular-pigmented-lesion: 0.72
  keratotic-nodule: 0.025
  kras-mutation: 0.18
  liver-metastases: 0.05
  local-invasion: 0.07
  lung-metastases: 0.06
  lymphadenopathy: 0.16
  lymphovascular-invasion: 0.14
  melanocytic-markers: 0.92
  melanonychia: 0.04
  nasal-mass: 0.02
  nevus-cell-nests: 0.25
  nodal-metastases: 0.2
  nuclear-pleomorphism: 0.58
  oral-mass: 0.02
  painless-mass: 0.2
  parotid-mass: 0.01
  pearly-papule: 0.015
  pigmented-lesion: 0.82
  poor-wound-healing: 0.08
  pruritus: 0.22
  rapidly-growing-skin-nodule: 0.12
  rectal-mass: 0.01
  red-vascular-nodule: 0.05
  restricted-diffusion: 0.08
  s100-positive: 0.93
  skin-crusting: 0.11
  skin-growth: 0.85
  skin-nodule: 0.3
  skin-plaques: 0.2
  skin-tenderness: 0.06
  small-bowel-mass: 0.015
  spindle-cells: 0.2
  subcutaneous-nodules: 0.06
  sun-damaged-skin: 0.32
  sun-exposed-site-lesion: 0.45
  tumor-necrosis: 0.08
  ulcerated-skin-lesion: 0.22
  uniform-mole: 0.03
  vimentin-positive: 0.6
  violaceous-lesions: 0.08
  vulvar-mass: 0.01
  weight-loss: 0.07
