# yaml-language-server: $schema=../../schema/disease.json
name: Thyroiditis
synonyms: [painless thyroiditis, silent thyroiditis, destructive thyroiditis, drug-induced thyroiditis]
mondo: MONDO:0004126
icd10cm: [E06.9]
expected: 0.000008
ages: {"<15": 0.036, 15-44: 2.3, 45-64: 1.3, 65+: 0.34}
usual_ages: {from: 26, to: 65}
sexes: {male: 0.27, female: 1.7}
urgency: routine
course: acute
risks:
  checkpoint-inhibitor-use: 30
  family-thyroid-disease: 3
  known-autoimmune-disease: 2
  known-type-1-diabetes: 1.6
  lithium-use: 6
  recent-covid: 2
  recent-viral-illness: 1.5
findings:
  anemia: 0.12
  anterior-neck-tenderness: 0.05
  anxiety: 0.4
  cold-intolerance: 0.084
  constipation: 0.051
  course-days: 0.1
  course-months: 0.3
  course-weeks: 0.6
  depressed-mood: 0.095
  diarrhea: 0.12
  diffuse-goiter: 0.44
  dry-skin: 0.07
  dysphagia: 0.05
  elevated-blood-pressure: 0.12
  emotional-lability: 0.07
  fatigue: 0.6
  fever: 0.05
  generalized-weakness: 0.19
  goiter: 0.45
  hair-loss: 0.079
  heat-intolerance: 0.37
  heterogeneous-thyroid: 0.6
  high-crp: 0.15
  high-esr: 0.18
  high-thyroglobulin: 0.42
  high-thyroid-hormone: 0.61
  high-tsh: 0.15
  hoarseness: 0.055
  hyperreflexia: 0.12
  incidental-presentation: 0.2
  insomnia: 0.2
  irritability: 0.23
  low-grade-fever: 0.04
  low-radioiodine-uptake: 0.81
  low-thyroid-hormone: 0.12
  low-tsh: 0.71
  lymphocytic-thyroiditis: 0.75
  malaise: 0.2
  memory-loss: 0.054
  myalgia: 0.08
  neck-mass: 0.2
  neck-pain: 0.08
  odynophagia: 0.04
  palpitations: 0.5
  poor-concentration: 0.086
  postural-tremor: 0.12
  sore-throat: 0.05
  steroid-responsive: 0.05
  sweating: 0.35
  tachycardia: 0.4
  tender-neck-swelling: 0.04
  tender-thyroid: 0.05
  thyroid-peroxidase-antibody: 0.5
  tremor: 0.37
  warm-moist-skin: 0.33
  weight-gain: 0.057
  weight-loss: 0.35
