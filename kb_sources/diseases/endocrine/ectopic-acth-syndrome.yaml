# yaml-language-server: $schema=../../schema/disease.json
name: Ectopic ACTH syndrome
synonyms: [ectopic Cushing syndrome, paraneoplastic Cushing syndrome, ectopic ACTH secretion]
mondo: MONDO:0043472
icd10cm: [E24.3]
expected: 0.000003
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.5, 65+: 1.3}
usual_ages: {from: 23, to: 76}
urgency: urgent
course: chronic
broader: cushing-syndrome
risks:
  known-lung-cancer: 20
  known-cancer: 4
  smoking: 2
findings:
  acne: 0.18
  adrenal-enlargement: 0.6
  alkalemia: 0.45
  amenorrhea: 0.18
  anterior-mediastinal-mass: 0.08
  bilateral-leg-edema: 0.5
  bruising: 0.45
  buffalo-hump: 0.28
  central-obesity: 0.42
  confusion: 0.14
  course-days: 0.05
  course-months: 0.55
  course-weeks: 0.4
  depressed-mood: 0.25
  elevated-blood-pressure: 0.78
  facial-plethora: 0.35
  failed-dexamethasone-suppression: 0.93
  fatigue: 0.6
  generalized-weakness: 0.5
  high-acth: 0.93
  high-bicarbonate: 0.55
  high-chromogranin: 0.45
  high-cortisol: 0.95
  high-dose-dexamethasone-nonsuppression: 0.78
  high-hba1c: 0.5
  hirsutism: 0.25
  hyperglycemia: 0.65
  hypernatremia: 0.15
  hyperpigmentation: 0.32
  hypokalemia: 0.78
  insomnia: 0.25
  leukocytosis: 0.4
  liver-metastases: 0.25
  low-bone-density: 0.35
  lung-mass: 0.25
  lung-nodule: 0.3
  lymphopenia: 0.45
  malaise: 0.21
  moon-face: 0.55
  muscle-atrophy: 0.35
  neuroendocrine-markers: 0.65
  neuroendocrine-tumor: 0.6
  opportunistic-infection: 0.18
  pancreatic-mass: 0.1
  polydipsia: 0.2
  polyuria: 0.2
  proximal-weakness: 0.72
  psychosis: 0.12
  purple-striae: 0.3
  rapid-progression: 0.4
  resistant-hypertension: 0.35
  small-cell-histology: 0.22
  somatostatin-receptor-uptake: 0.45
  thin-skin: 0.3
  vertebral-compression-fracture: 0.15
  weight-gain: 0.42
  weight-loss: 0.22
