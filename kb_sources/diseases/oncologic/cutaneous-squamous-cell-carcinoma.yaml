# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous squamous cell carcinoma
synonyms: [squamous cell carcinoma of the skin, squamous cell skin cancer, cSCC, Marjolin ulcer, Bowen disease, keratoacanthoma]
mondo: MONDO:0002529
icd10cm: [C44.02, C44.12, C44.22, C44.32, C44.42, C44.52, C44.62, C44.72, C44.82, C44.92]
expected: 0.00045
ages: {"<15": 0.002, 15-44: 0.05, 45-64: 0.7, 65+: 5}
usual_ages: {from: 53, to: 92}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
broader: skin-cancer
risks:
  fair-skin: 3
  sun-exposure: 3
  known-skin-cancer: 10
  prior-transplant: 30
  immunosuppressant-use: 4
  arsenic-exposure: 6
  burns: 4
  radiation-therapy: 2
  smoking: 1.4
findings:
  bleeding-skin-lesion: 0.38
  bone-destruction: 0.04
  cervical-lymphadenopathy: 0.06
  course-days: 0.01
  course-months: 0.8
  course-weeks: 0.19
  cytokeratin-positive: 0.8
  distant-metastases: 0.01
  enlarging-skin-lesion: 0.75
  epithelial-dysplasia: 0.35
  erythematous-patches: 0.2
  eyelid-lump: 0.015
  fdg-avid-lesion: 0.3
  firm-skin-nodule: 0.35
  flesh-colored-papules: 0.08
  foot-ulcer: 0.015
  foul-wound-odor: 0.07
  heterogeneous-mass: 0.05
  high-mitotic-activity: 0.35
  hyperkeratosis-histology: 0.42
  infiltrative-mass: 0.1
  keratotic-nodule: 0.6
  local-invasion: 0.09
  lymphadenopathy: 0.09
  lymphovascular-invasion: 0.03
  nodal-metastases: 0.05
  nuclear-pleomorphism: 0.42
  p40-p63-positive: 0.8
  painful-mass: 0.25
  painful-skin-lump: 0.25
  painless-mass: 0.3
  parotid-mass: 0.02
  pearly-papule: 0.05
  perineural-invasion: 0.09
  pigmented-lesion: 0.03
  poor-wound-healing: 0.38
  pruritus: 0.18
  rapidly-growing-skin-nodule: 0.25
  red-vascular-nodule: 0.07
  rough-scaly-spots: 0.42
  scaly-rash: 0.22
  skin-crusting: 0.42
  skin-growth: 0.92
  skin-induration: 0.38
  skin-nodule: 0.6
  skin-plaques: 0.3
  skin-tenderness: 0.2
  skin-ulcer: 0.4
  slow-growing-mass: 0.3
  squamous-carcinoma-histology: 0.94
  sun-damaged-skin: 0.55
  sun-exposed-site-lesion: 0.78
  telangiectasias: 0.12
  tumor-necrosis: 0.07
  ulcerated-skin-lesion: 0.55
  verrucous-lesion: 0.18
  wound-pus: 0.08
