# yaml-language-server: $schema=../../schema/disease.json
name: Adrenocortical carcinoma
synonyms: [adrenal cortical carcinoma, adrenal carcinoma, adrenal cancer, adrenocortical cancer]
mondo: MONDO:0006639
icd10cm: [C74.0]
expected: 0.000005
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.6, 65+: 1.1}
usual_ages: {from: 5, to: 74}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: chronic
causes:
  cushing-syndrome: 0.4
risks:
  family-cancer: 1.5
findings:
  abdominal-distension: 0.15
  abdominal-mass: 0.32
  abdominal-pain: 0.42
  acne: 0.22
  adrenal-mass: 0.95
  adrenocortical-histology: 0.9
  amenorrhea: 0.14
  anemia: 0.18
  anorexia: 0.16
  back-pain: 0.14
  bilateral-leg-edema: 0.18
  bruising: 0.14
  buffalo-hump: 0.14
  calcified-mass: 0.25
  calretinin-positive: 0.55
  central-obesity: 0.25
  clear-cells: 0.15
  course-days: 0.04
  course-months: 0.72
  course-weeks: 0.24
  deep-voice: 0.08
  distant-metastases: 0.32
  early-puberty: 0.07
  early-satiety: 0.1
  elevated-blood-pressure: 0.52
  failed-dexamethasone-suppression: 0.55
  fatigue: 0.42
  fdg-avid-lesion: 0.85
  fever: 0.08
  flank-pain: 0.3
  generalized-weakness: 0.19
  gynecomastia: 0.05
  heterogeneous-mass: 0.75
  high-17-hydroxyprogesterone: 0.35
  high-androgens: 0.5
  high-cortisol: 0.5
  high-dheas: 0.45
  high-estradiol: 0.12
  high-ldh: 0.38
  high-mitotic-activity: 0.72
  hirsutism: 0.3
  hyperglycemia: 0.27
  hypokalemia: 0.27
  incidental-presentation: 0.15
  infiltrative-mass: 0.2
  inhibin-positive: 0.72
  irregular-menses: 0.28
  ivc-thrombus: 0.15
  large-heterogeneous-adrenal-mass: 0.85
  liver-metastases: 0.22
  local-invasion: 0.35
  low-acth: 0.48
  lung-metastases: 0.22
  lymphovascular-invasion: 0.52
  melanocytic-markers: 0.62
  moon-face: 0.3
  nausea: 0.14
  neuroendocrine-markers: 0.5
  nodal-metastases: 0.15
  nuclear-pleomorphism: 0.68
  proximal-weakness: 0.2
  purple-striae: 0.18
  restricted-diffusion: 0.08
  retroperitoneal-mass: 0.3
  tp53-mutation: 0.18
  tumor-necrosis: 0.72
  vimentin-positive: 0.55
  virilization: 0.22
  weight-gain: 0.28
  weight-loss: 0.22
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypertrichosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  palpitations: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  panic-attacks: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sweating: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
