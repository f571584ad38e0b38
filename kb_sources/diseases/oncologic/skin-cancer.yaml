# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Skin cancer
synonyms: [cutaneous malignancy, nonmelanoma skin cancer, keratinocyte carcinoma]
mondo: MONDO:0002898
icd10cm: [C44.90]
expected: 0.000033
ages: {"<15": 0.003, 15-44: 0.15, 45-64: 0.81, 65+: 3}
usual_ages: {from: 41, to: 92}
sexes: {male: 1.2, female: 0.79}
urgency: routine
course: chronic
risks:
  arsenic-exposure: 3.2
  burns: 1.5
  fair-skin: 3
  family-skin-cancer: 1.8
  immunosuppressant-use: 1.5
  known-melanoma: 1.7
  known-skin-cancer: 7.6
  many-moles: 1.5
  prior-transplant: 8
  radiation-therapy: 1.7
  sun-exposure: 2.9
findings:
  atypical-melanocytes: 0.04
  basaloid-palisading: 0.2
  bleeding-skin-lesion: 0.35
  braf-mutation: 0.02
  carcinoma-histology: 0.7
  changing-mole: 0.08
  circumscribed-mass: 0.14
  ck7-positive: 0.08
  clear-cells: 0.05
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  cytokeratin-positive: 0.53
  distant-metastases: 0.015
  ema-positive: 0.15
  enlarging-skin-lesion: 0.7
  epithelial-dysplasia: 0.1
  epithelioid-tumor-cells: 0.11
  erythematous-patches: 0.12
  eyelid-lump: 0.03
  fdg-avid-lesion: 0.22
  firm-skin-nodule: 0.23
  flesh-colored-papules: 0.1
  high-mitotic-activity: 0.22
  hyperkeratosis-histology: 0.12
  hyperpigmented-patches: 0.044
  incidental-presentation: 0.095
  infiltrative-mass: 0.11
  irregular-pigmented-lesion: 0.08
  keratotic-nodule: 0.17
  local-invasion: 0.092
  lymphadenopathy: 0.066
  lymphovascular-invasion: 0.035
  melanocytic-markers: 0.04
  nevus-cell-nests: 0.015
  nodal-metastases: 0.035
  nuclear-pleomorphism: 0.25
  p40-p63-positive: 0.47
  painful-skin-lump: 0.073
  painless-mass: 0.32
  pearly-papule: 0.18
  perineural-invasion: 0.04
  pigmented-lesion: 0.17
  poor-wound-healing: 0.35
  pruritus: 0.18
  rapidly-growing-skin-nodule: 0.11
  red-vascular-nodule: 0.05
  rough-scaly-spots: 0.22
  s100-positive: 0.06
  scaly-rash: 0.11
  skin-crusting: 0.3
  skin-erosions: 0.095
  skin-growth: 0.89
  skin-induration: 0.18
  skin-nodule: 0.52
  skin-plaques: 0.23
  skin-tenderness: 0.058
  skin-ulcer: 0.26
  slow-growing-mass: 0.3
  spindle-cells: 0.044
  squamous-carcinoma-histology: 0.15
  sun-damaged-skin: 0.47
  sun-exposed-site-lesion: 0.74
  telangiectasias: 0.28
  tumor-necrosis: 0.092
  ulcerated-skin-lesion: 0.41
  verrucous-lesion: 0.052
  vimentin-positive: 0.13
