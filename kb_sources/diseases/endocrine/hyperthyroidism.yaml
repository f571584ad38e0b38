# yaml-language-server: $schema=../../schema/disease.json
name: Hyperthyroidism
synonyms:
  - Graves disease
  - overactive thyroid
  - thyroid storm
  - thyrotoxicosis
  - toxic adenoma
  - toxic multinodular goiter
mondo: MONDO:0004425
icd10cm: [E05.90, E05.80, E05.10, E05.40]
icd9cm: ["242"]
urgency: routine
course: chronic
causes:
  atrial-fibrillation: 0.1
  congestive-heart-failure: 0.03
  osteoporosis: 0.05
risks:
  amiodarone-use: 8
  checkpoint-inhibitor-use: 8
  family-thyroid-disease: 5
  iodinated-contrast: 2
  known-autoimmune-disease: 2
  known-hyperthyroidism: 20
  levothyroxine-use: 1.5
  postpartum: 4
findings:
  agitation: 0.2
  amenorrhea: 0.025
  antithyroid-drug-use: 0.025
  anxiety: 0.5
  apathy: 0.025
  bounding-pulse: 0.025
  chronic-diarrhea: 0.2
  confusion: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.5
  diarrhea: 0.5
  diffuse-goiter: 0.5
  diplopia: 0.025
  ecg-atrial-fibrillation: 0.2
  elevated-blood-pressure: 0.5
  emotional-lability: 0.2
  episodic-paralysis: 0.025
  exertional-dyspnea: 0.2
  eye-pain: 0.025
  fatigue: 0.5
  fever: 0.2
  flow-murmur: 0.025
  fragility-fracture: 0.025
  generalized-weakness: 0.2
  goiter: 0.8
  gynecomastia: 0.025
  hair-loss: 0.2
  heat-intolerance: 0.8
  high-alkaline-phosphatase: 0.2
  high-fever: 0.025
  high-radioiodine-uptake: 0.8
  high-thyroid-hormone: 0.985
  hypercalcemia: 0.025
  hyperreflexia: 0.5
  increased-appetite: 0.5
  insomnia: 0.5
  irregular-menses: 0.2
  irregularly-irregular-pulse: 0.2
  irritability: 0.2
  leg-edema: 0.025
  lid-lag: 0.5
  low-bone-density: 0.025
  low-radioiodine-uptake: 0.025
  low-tsh: 0.985
  marked-tachycardia: 0.2
  multinodular-goiter: 0.025
  neck-mass: 0.2
  nonpitting-edema: 0.025
  onycholysis: 0.025
  palmar-erythema: 0.025
  palpitations: 0.8
  periorbital-edema: 0.025
  poor-concentration: 0.2
  postural-tremor: 0.5
  pretibial-myxedema: 0.2
  proptosis: 0.5
  proximal-weakness: 0.2
  pruritus: 0.025
  red-eye: 0.025
  sweating: 0.8
  tachycardia: 0.8
  thin-habitus: 0.2
  thyroid-bruit: 0.2
  thyroid-nodule: 0.025
  thyroid-peroxidase-antibody: 0.5
  tremor: 0.8
  tsh-receptor-antibody: 0.8
  underweight: 0.2
  vomiting: 0.025
  warm-moist-skin: 0.8
  weight-loss: 0.8
  weight-loss-despite-appetite: 0.5
  wide-pulse-pressure: 0.2
