# yaml-language-server: $schema=../../schema/disease.json
name: Vulvar cancer
synonyms: [vulvar carcinoma, squamous cell carcinoma of the vulva, vulval cancer, cancer of the vulva]
mondo: MONDO:0001528
icd10cm: [C51]
expected: 0.000025
ages: {"<15": 0.001, 15-44: 0.2, 45-64: 1.1, 65+: 3.6}
usual_ages: {from: 43, to: 90}
sex: female
urgency: urgent
course: chronic
risks:
  known-hpv: 6
  smoking: 2
  postmenopausal: 3
  known-hiv: 5
  known-gynecologic-cancer: 4
  prior-transplant: 6
findings:
  bleeding-skin-lesion: 0.32
  course-days: 0.02
  course-months: 0.82
  course-weeks: 0.16
  cytokeratin-positive: 0.8
  distant-metastases: 0.04
  dyspareunia: 0.14
  dysuria: 0.2
  enlarging-skin-lesion: 0.52
  epithelial-dysplasia: 0.42
  fdg-avid-lesion: 0.8
  foul-wound-odor: 0.14
  genital-papillomas: 0.1
  genital-ulcer: 0.45
  hard-fixed-lymph-nodes: 0.14
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.2
  hpv-test: 0.35
  hyperkeratosis-histology: 0.35
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.32
  leg-edema: 0.05
  local-invasion: 0.17
  lymphovascular-invasion: 0.2
  nodal-metastases: 0.28
  nuclear-pleomorphism: 0.2
  p16-positive: 0.35
  p40-p63-positive: 0.7
  pain-on-sitting: 0.14
  painful-genital-ulcer: 0.28
  painful-mass: 0.35
  pigmented-lesion: 0.06
  poor-wound-healing: 0.22
  postmenopausal-bleeding: 0.14
  skin-induration: 0.3
  skin-plaques: 0.3
  slow-growing-mass: 0.4
  squamous-carcinoma-histology: 0.87
  topical-steroid-failure: 0.22
  tumor-necrosis: 0.17
  ulcerated-skin-lesion: 0.45
  vaginal-discharge: 0.17
  verrucous-lesion: 0.25
  vulvar-erythema: 0.28
  vulvar-itching: 0.65
  vulvar-mass: 0.88
  vulvar-pain: 0.48
  vulvar-scarring: 0.17
  weight-loss: 0.09
  white-genital-plaques: 0.38
