# yaml-language-server: $schema=../../schema/disease.json
name: Graves disease
synonyms: [Graves' disease, Basedow disease, toxic diffuse goiter, autoimmune hyperthyroidism, Graves hyperthyroidism]
mondo: MONDO:0005364
icd10cm: [E05.00]
prior: 0.00025
ages: {"<15": 0.15, 15-44: 1.3, 45-64: 1.1, 65+: 0.5}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
broader: hyperthyroidism
causes:
  atrial-fibrillation: 0.08
  thyroid-storm: 0.02
risks:
  family-thyroid-disease: 5
  known-autoimmune-disease: 3
  smoking: 1.7
  postpartum: 3
  known-type-1-diabetes: 3
  known-hyperthyroidism: 25
findings:
  low-tsh: 0.95
  high-thyroid-hormone: 0.94
  tsh-receptor-antibody: 0.92
  high-radioiodine-uptake: 0.9
  hypervascular-thyroid: 0.78
  diffuse-goiter: 0.72
  tachycardia: 0.7
  palpitations: 0.68
  thyroid-peroxidase-antibody: 0.65
  weight-loss: 0.65
  tremor: 0.62
  fatigue: 0.62
  course-months: 0.6
  heat-intolerance: 0.58
  anxiety: 0.52
  sweating: 0.5
  postural-tremor: 0.45
  warm-moist-skin: 0.45
  irritability: 0.4
  insomnia: 0.4
  weight-loss-despite-appetite: 0.38
  increased-appetite: 0.38
  course-weeks: 0.35
  lid-lag: 0.35
  proptosis: 0.32
  hyperreflexia: 0.3
  exertional-dyspnea: 0.3
  high-alkaline-phosphatase: 0.28
  diarrhea: 0.25
  wide-pulse-pressure: 0.25
  thyroid-bruit: 0.22
  enlarged-extraocular-muscles: 0.22
  irregular-menses: 0.22
  proximal-weakness: 0.22
  high-transaminases: 0.22
  emotional-lability: 0.22
  eye-irritation: 0.18
  hair-loss: 0.18
  periorbital-edema: 0.15
  flow-murmur: 0.15
  hypercalcemia: 0.08
  pruritus: 0.08
  diplopia: 0.07
  course-days: 0.05
  onycholysis: 0.05
  pretibial-myxedema: 0.03
