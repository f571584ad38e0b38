# yaml-language-server: $schema=../../schema/disease.json
name: Toxic multinodular goiter
synonyms: [Plummer disease, toxic nodular goiter, toxic thyroid adenoma, autonomous thyroid nodule]
mondo: MONDO:0001252
icd10cm: [E05.20, E05.10]
prior: 0.00005
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.2, 65+: 2.5}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
broader: hyperthyroidism
causes:
  atrial-fibrillation: 0.2
risks:
  iodinated-contrast: 3
  amiodarone-use: 4
  immigrant: 2
  family-thyroid-disease: 2
findings:
  low-tsh: 0.95
  hot-thyroid-nodule: 0.9
  thyroid-nodule: 0.82
  course-months: 0.8
  high-thyroid-hormone: 0.75
  multinodular-goiter: 0.75
  gradual-onset: 0.6
  high-radioiodine-uptake: 0.58
  palpitations: 0.52
  neck-mass: 0.48
  tachycardia: 0.48
  weight-loss: 0.48
  fatigue: 0.48
  mass-moves-with-swallowing: 0.38
  heat-intolerance: 0.35
  tremor: 0.35
  low-bone-density: 0.32
  sweating: 0.3
  anxiety: 0.3
  insomnia: 0.27
  exertional-dyspnea: 0.27
  warm-moist-skin: 0.22
  ecg-atrial-fibrillation: 0.2
  course-weeks: 0.17
  dysphagia: 0.17
  tracheal-deviation: 0.17
  proximal-weakness: 0.15
  globus: 0.15
  retrosternal-goiter: 0.15
  diarrhea: 0.12
  lid-lag: 0.1
  hoarseness: 0.06
  course-days: 0.03
