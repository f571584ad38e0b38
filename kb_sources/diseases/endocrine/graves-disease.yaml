# yaml-language-server: $schema=../../schema/disease.json
name: Graves disease
synonyms:
  - Graves' disease
  - Basedow disease
  - toxic diffuse goiter
  - autoimmune hyperthyroidism
  - Graves hyperthyroidism
mondo: MONDO:0005364
icd10cm: [E05.00]
expected: 0.00025
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 16, to: 68}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
broader: hyperthyroidism
causes: {atrial-fibrillation: 0.08, thyroid-eye-disease: 0.25, thyroid-storm: 0.02}
risks:
  antithyroid-drug-use: 20
  family-thyroid-disease: 5
  known-autoimmune-disease: 3
  smoking: 1.7
  postpartum: 3
  known-type-1-diabetes: 3
  known-hyperthyroidism: 25
findings:
  agitation: 0.15
  anemia: 0.17
  anxiety: 0.52
  bilateral-leg-edema: 0.1
  change-in-bowel-habit: 0.2
  chest-pain: 0.1
  course-days: 0.05
  course-months: 0.6
  course-weeks: 0.35
  diarrhea: 0.25
  diffuse-goiter: 0.72
  diplopia: 0.07
  dry-eyes: 0.15
  dysphagia: 0.06
  ecg-atrial-fibrillation: 0.08
  elevated-blood-pressure: 0.28
  emotional-lability: 0.22
  enlarged-extraocular-muscles: 0.22
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.3
  eye-foreign-body-sensation: 0.18
  eye-irritation: 0.18
  fatigue: 0.62
  feeling-on-edge: 0.3
  flow-murmur: 0.15
  generalized-weakness: 0.3
  goiter: 0.78
  gradual-onset: 0.35
  gynecomastia: 0.03
  hair-loss: 0.18
  heat-intolerance: 0.58
  heterogeneous-thyroid: 0.6
  high-alkaline-phosphatase: 0.28
  high-radioiodine-uptake: 0.9
  high-thyroid-hormone: 0.94
  high-transaminases: 0.22
  hypercalcemia: 0.08
  hyperreflexia: 0.3
  hypervascular-thyroid: 0.78
  increased-appetite: 0.38
  insomnia: 0.4
  irregular-menses: 0.22
  irregularly-irregular-pulse: 0.07
  irritability: 0.4
  lacrimation: 0.14
  lid-lag: 0.35
  low-bone-density: 0.25
  low-tsh: 0.95
  malaise: 0.22
  nausea: 0.12
  neck-mass: 0.3
  onycholysis: 0.05
  palmar-erythema: 0.12
  palpitations: 0.68
  periorbital-edema: 0.15
  poor-concentration: 0.22
  postural-tremor: 0.45
  pretibial-myxedema: 0.03
  proptosis: 0.32
  proximal-weakness: 0.22
  pruritus: 0.08
  red-eye: 0.14
  retro-orbital-pain: 0.1
  sweating: 0.5
  tachycardia: 0.7
  thyroid-bruit: 0.22
  thyroid-peroxidase-antibody: 0.65
  tremor: 0.62
  tsh-receptor-antibody: 0.92
  vomiting: 0.07
  warm-moist-skin: 0.45
  weight-loss: 0.65
  weight-loss-despite-appetite: 0.38
  wide-pulse-pressure: 0.25
