# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum thyroiditis
synonyms: [postpartum thyroid dysfunction, postnatal thyroiditis, puerperal thyroiditis]
mondo: MONDO:0044014
icd10cm: [O90.5]
prior: 0.00001
ages: {"<15": 0.002, 15-44: 1, 45-64: 0.02, 65+: 0.001}
sex: female
urgency: routine
course: acute
risks:
  known-type-1-diabetes: 4
  family-thyroid-disease: 3
  lactating: 15
  known-autoimmune-disease: 2
findings:
  postpartum: 0.93
  thyroid-peroxidase-antibody: 0.8
  lymphocytic-thyroiditis: 0.8
  fatigue: 0.72
  low-radioiodine-uptake: 0.65
  heterogeneous-thyroid: 0.65
  course-weeks: 0.55
  low-tsh: 0.55
  high-thyroid-hormone: 0.5
  diffuse-goiter: 0.48
  high-thyroglobulin: 0.45
  high-tsh: 0.42
  palpitations: 0.4
  course-months: 0.37
  anxiety: 0.35
  irritability: 0.35
  low-thyroid-hormone: 0.3
  tachycardia: 0.3
  depressed-mood: 0.3
  heat-intolerance: 0.27
  weight-loss: 0.27
  insomnia: 0.27
  poor-concentration: 0.27
  tremor: 0.25
  hair-loss: 0.25
  dry-skin: 0.22
  cold-intolerance: 0.2
  weight-gain: 0.18
  constipation: 0.16
  course-days: 0.08
