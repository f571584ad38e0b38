# yaml-language-server: $schema=../../schema/disease.json
name: Toxic multinodular goiter
synonyms: [Plummer disease, toxic nodular goiter, toxic thyroid adenoma, autonomous thyroid nodule, toxic adenoma]
mondo: MONDO:0001252
icd10cm: [E05.20, E05.10]
expected: 0.00005
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.2, 65+: 2.5}
usual_ages: {from: 40, to: 85}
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
  anxiety: 0.3
  apathy: 0.07
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.17
  diarrhea: 0.12
  dysphagia: 0.17
  ecg-atrial-fibrillation: 0.2
  elevated-blood-pressure: 0.3
  exertional-dyspnea: 0.27
  fatigue: 0.48
  generalized-weakness: 0.22
  globus: 0.15
  gradual-onset: 0.6
  heat-intolerance: 0.35
  heterogeneous-thyroid: 0.45
  high-alkaline-phosphatase: 0.17
  high-radioiodine-uptake: 0.58
  high-thyroid-hormone: 0.75
  hoarseness: 0.06
  hot-thyroid-nodule: 0.9
  hyperreflexia: 0.14
  hypervascular-thyroid: 0.4
  incidental-presentation: 0.25
  increased-appetite: 0.15
  insomnia: 0.27
  irregularly-irregular-pulse: 0.18
  irritability: 0.18
  lid-lag: 0.1
  low-bone-density: 0.32
  low-tsh: 0.95
  malaise: 0.17
  mass-moves-with-swallowing: 0.38
  multinodular-goiter: 0.75
  neck-mass: 0.48
  palpitations: 0.52
  progressive-course: 0.3
  proximal-weakness: 0.15
  retrosternal-goiter: 0.15
  slow-growing-mass: 0.35
  sweating: 0.3
  tachycardia: 0.48
  thyroid-nodule: 0.82
  tracheal-deviation: 0.17
  tracheal-narrowing: 0.1
  tremor: 0.35
  warm-moist-skin: 0.22
  weight-loss: 0.48
