# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum thyroiditis
synonyms: [postpartum thyroid dysfunction, postnatal thyroiditis, puerperal thyroiditis]
mondo: MONDO:0044014
icd10cm: [O90.5]
expected: 0.00001
ages: {"<15": 0.002, 15-44: 1, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 21, to: 41}
sex: female
broader: thyroiditis
urgency: routine
course: acute
risks:
  known-type-1-diabetes: 4
  family-thyroid-disease: 3
  lactating: 15
  known-autoimmune-disease: 2
findings:
  anxiety: 0.35
  cold-intolerance: 0.2
  constipation: 0.16
  course-days: 0.08
  course-months: 0.37
  course-weeks: 0.55
  depressed-mood: 0.3
  diffuse-goiter: 0.48
  dry-skin: 0.22
  emotional-lability: 0.22
  failure-to-lactate: 0.1
  fatigue: 0.72
  generalized-weakness: 0.18
  hair-loss: 0.25
  heat-intolerance: 0.27
  heterogeneous-thyroid: 0.65
  high-thyroglobulin: 0.45
  high-thyroid-hormone: 0.5
  high-tsh: 0.42
  hypersomnia: 0.12
  insomnia: 0.27
  irritability: 0.35
  low-radioiodine-uptake: 0.65
  low-thyroid-hormone: 0.3
  low-tsh: 0.55
  lymphocytic-thyroiditis: 0.8
  malaise: 0.25
  memory-loss: 0.17
  myalgia: 0.14
  neck-mass: 0.15
  palpitations: 0.4
  poor-concentration: 0.27
  postpartum: 0.93
  sweating: 0.2
  tachycardia: 0.3
  thyroid-peroxidase-antibody: 0.8
  tremor: 0.25
  warm-moist-skin: 0.14
  weight-gain: 0.18
  weight-loss: 0.27
