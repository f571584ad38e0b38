# yaml-language-server: $schema=../../schema/disease.json
name: Ectopic ACTH syndrome
synonyms: [ectopic Cushing syndrome, paraneoplastic Cushing syndrome, ectopic ACTH secretion]
mondo: MONDO:0043472
icd10cm: [E24.3]
prior: 0.000003
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.5, 65+: 1.3}
urgency: urgent
course: chronic
broader: cushing-syndrome
risks:
  known-lung-cancer: 20
  known-cancer: 4
  smoking: 2
findings:
  high-cortisol: 0.95
  high-acth: 0.93
  failed-dexamethasone-suppression: 0.93
  high-dose-dexamethasone-nonsuppression: 0.78
  hypokalemia: 0.78
  elevated-blood-pressure: 0.78
  proximal-weakness: 0.72
  hyperglycemia: 0.65
  neuroendocrine-markers: 0.65
  fatigue: 0.6
  adrenal-enlargement: 0.6
  neuroendocrine-tumor: 0.6
  course-months: 0.55
  high-bicarbonate: 0.55
  moon-face: 0.55
  bilateral-leg-edema: 0.5
  bruising: 0.45
  somatostatin-receptor-uptake: 0.45
  central-obesity: 0.42
  weight-gain: 0.42
  course-weeks: 0.4
  rapid-progression: 0.4
  low-bone-density: 0.35
  hyperpigmentation: 0.32
  purple-striae: 0.3
  thin-skin: 0.3
  lung-nodule: 0.3
  buffalo-hump: 0.28
  hirsutism: 0.25
  depressed-mood: 0.25
  lung-mass: 0.25
  liver-metastases: 0.25
  weight-loss: 0.22
  opportunistic-infection: 0.18
  psychosis: 0.12
  course-days: 0.05
