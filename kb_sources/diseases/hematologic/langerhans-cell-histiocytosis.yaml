# yaml-language-server: $schema=../../schema/disease.json
name: Langerhans cell histiocytosis
synonyms: [LCH, histiocytosis X, eosinophilic granuloma, Hand-Schuller-Christian disease, Letterer-Siwe disease, pulmonary Langerhans cell histiocytosis]
mondo: MONDO:0018310
icd10cm: [C96.0, C96.5, C96.6, J84.82]
expected: 0.00001
ages: {"<15": 4, 15-44: 0.7, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 0.4, to: 52}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  diabetes-insipidus: 0.18
  spontaneous-pneumothorax: 0.03
risks:
  smoking: 1.5
findings:
  anemia: 0.22
  back-pain: 0.12
  bone-destruction: 0.38
  bone-pain: 0.5
  bone-scan-uptake: 0.5
  bony-mass: 0.3
  braf-mutation: 0.5
  cavitating-nodules: 0.08
  cd68-positive: 0.5
  chronic-ear-discharge: 0.1
  cough: 0.14
  course-days: 0.05
  course-months: 0.62
  course-weeks: 0.33
  desmopressin-response: 0.15
  diaper-rash: 0.09
  dilute-urine: 0.16
  dyspnea: 0.11
  failure-to-thrive: 0.1
  fdg-avid-lesion: 0.7
  fever: 0.2
  gait-disturbance: 0.12
  gum-swelling: 0.08
  headache: 0.14
  hepatomegaly: 0.13
  high-crp: 0.3
  high-esr: 0.35
  high-ggt: 0.1
  intertriginous-rash: 0.12
  jaundice: 0.04
  jaw-lucency: 0.1
  jaw-swelling: 0.07
  langerhans-cells: 0.95
  leg-pain: 0.14
  local-tenderness: 0.35
  loose-teeth: 0.08
  low-dlco: 0.13
  lung-cysts: 0.15
  lymphadenopathy: 0.17
  lytic-bone-lesions: 0.72
  multinucleated-giant-cells: 0.35
  multiple-lung-nodules: 0.13
  neck-pain: 0.06
  oral-ulcers: 0.07
  painful-mass: 0.2
  painless-mass: 0.14
  papules: 0.22
  pathologic-fracture: 0.06
  periosteal-reaction: 0.15
  petechiae: 0.07
  pituitary-stalk-lesion: 0.16
  pneumothorax-on-imaging: 0.04
  polydipsia: 0.18
  polyuria: 0.18
  proptosis: 0.07
  rash: 0.33
  s100-positive: 0.88
  scalp-rash: 0.2
  seborrheic-dermatitis: 0.17
  short-stature: 0.06
  skin-crusting: 0.15
  splenomegaly: 0.09
  temporal-bone-erosion: 0.08
  thrombocytopenia: 0.08
  tissue-eosinophilia: 0.62
  topical-steroid-failure: 0.14
  vertebral-compression-fracture: 0.1
  weight-loss: 0.13
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cognitive-decline: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysarthria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  genital-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypoalbuminemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
