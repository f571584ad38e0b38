# yaml-language-server: $schema=../../schema/disease.json
name: Cushing syndrome
synonyms: [Cushing disease, Cushing's disease, Cushing's syndrome, hypercortisolism, iatrogenic Cushing syndrome]
mondo: MONDO:0018912
icd10cm: [E24.0, E24.2, E24.8, E24.9]
icd9cm: ["255.0"]
expected: 0.00003
ages: {"<15": 0.15, 15-44: 1.4, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 17, to: 66}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
causes:
  avascular-necrosis-of-the-femoral-head: 0.02
  deep-vein-thrombosis: 0.02
  diabetes-mellitus: 0.3
  major-depressive-disorder: 0.25
  osteoporosis: 0.3
risks:
  corticosteroid-use: 15
  known-endocrine-neoplasia: 10
  known-lung-cancer: 5
  known-pituitary-disease: 20
  topical-steroid-use: 2
findings:
  acanthosis-nigricans: 0.03
  acne: 0.28
  adrenal-enlargement: 0.17
  adrenal-mass: 0.17
  adrenocortical-histology: 0.15
  amenorrhea: 0.17
  anxiety: 0.17
  back-pain: 0.17
  bruising: 0.52
  buffalo-hump: 0.42
  central-acth-gradient: 0.25
  central-obesity: 0.66
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  depressed-mood: 0.42
  elevated-blood-pressure: 0.66
  emotional-lability: 0.28
  erectile-dysfunction: 0.17
  facial-plethora: 0.6
  facial-swelling: 0.35
  failed-dexamethasone-suppression: 0.88
  fatigue: 0.66
  fragility-fracture: 0.17
  generalized-weakness: 0.42
  gradual-onset: 0.4
  growth-delay: 0.04
  hair-loss: 0.17
  headache: 0.17
  high-acth: 0.42
  high-androgens: 0.2
  high-bicarbonate: 0.17
  high-cholesterol: 0.17
  high-cortisol: 0.85
  high-dose-dexamethasone-nonsuppression: 0.25
  high-hba1c: 0.17
  hirsutism: 0.52
  hyperglycemia: 0.42
  hyperpigmentation: 0.17
  hypertrichosis: 0.1
  hypokalemia: 0.17
  increased-appetite: 0.2
  infertility: 0.03
  insomnia: 0.17
  irregular-menses: 0.42
  irritability: 0.17
  known-depression: 0.17
  known-diabetes: 0.17
  known-hypertension: 0.42
  leg-edema: 0.17
  leg-weakness: 0.03
  leukocytosis: 0.17
  lipid-rich-adrenal-nodule: 0.12
  low-acth: 0.28
  low-bone-density: 0.42
  low-libido: 0.28
  lung-mass: 0.03
  lymphopenia: 0.17
  memory-loss: 0.03
  moon-face: 0.75
  muscle-atrophy: 0.17
  neutrophilia: 0.17
  obesity: 0.42
  pituitary-adenoma-histology: 0.25
  pituitary-mass: 0.42
  polydipsia: 0.17
  polyuria: 0.17
  poor-concentration: 0.17
  poor-wound-healing: 0.17
  proximal-weakness: 0.55
  psychosis: 0.03
  purple-striae: 0.5
  recurrent-infections: 0.03
  resistant-hypertension: 0.03
  severe-hypertension: 0.03
  stretch-marks: 0.58
  thin-skin: 0.42
  vertebral-compression-fracture: 0.03
  weight-gain: 0.78
