# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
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
  family-thyroid-disease: 1.4
  known-type-1-diabetes: 1.6
  lactating: 2.4
  recent-covid: 3
  recent-respiratory-infection: 4.8
  recent-sore-throat: 4.8
  recent-viral-illness: 3.8
findings:
  anemia: 0.12
  anterior-neck-tenderness: 0.05
  anxiety: 0.4
  cold-intolerance: 0.084
  constipation: 0.051
  course-days: 0.26
  course-months: 0.17
  course-weeks: 0.54
  depressed-mood: 0.095
  diarrhea: 0.12
  diffuse-goiter: 0.44
  dry-skin: 0.07
  dysphagia: 0.17
  ear-pain: 0.12
  elevated-blood-pressure: 0.12
  emotional-lability: 0.07
  fatigue: 0.6
  fever: 0.05
  flu-like-illness: 0.12
  generalized-weakness: 0.19
  goiter: 0.45
  hair-loss: 0.079
  heat-intolerance: 0.37
  heterogeneous-thyroid: 0.21
  high-crp: 0.58
  high-esr: 0.6
  high-thyroglobulin: 0.42
  high-thyroid-hormone: 0.61
  high-tsh: 0.15
  hoarseness: 0.055
  hyperreflexia: 0.12
  insomnia: 0.2
  irritability: 0.23
  jaw-pain: 0.17
  leukocytosis: 0.12
  low-grade-fever: 0.29
  low-radioiodine-uptake: 0.81
  low-thyroid-hormone: 0.12
  low-tsh: 0.71
  lymphocytic-thyroiditis: 0.25
  malaise: 0.37
  marked-esr: 0.45
  memory-loss: 0.054
  multinucleated-giant-cells: 0.082
  myalgia: 0.16
  neck-mass: 0.39
  neck-pain: 0.6
  nsaid-response: 0.12
  odynophagia: 0.24
  palpitations: 0.41
  poor-concentration: 0.086
  postural-tremor: 0.12
  prolonged-fever: 0.14
  sore-throat: 0.2
  steroid-responsive: 0.27
  sweating: 0.35
  tachycardia: 0.4
  tender-neck-swelling: 0.34
  tender-thyroid: 0.05
  thyroid-peroxidase-antibody: 0.25
  tremor: 0.37
  warm-moist-skin: 0.33
  weight-gain: 0.057
  weight-loss: 0.26
