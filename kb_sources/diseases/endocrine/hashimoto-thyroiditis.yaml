# yaml-language-server: $schema=../../schema/disease.json
name: Hashimoto thyroiditis
synonyms: [Hashimoto's disease, chronic lymphocytic thyroiditis, autoimmune thyroiditis, chronic autoimmune thyroiditis]
mondo: MONDO:0007699
icd10cm: [E06.3]
prior: 0.0002
ages: {"<15": 0.25, 15-44: 1, 45-64: 1.4, 65+: 1}
sexes: {male: 1, female: 7}
urgency: routine
course: chronic
causes:
  hypothyroidism: 0.65
risks:
  family-thyroid-disease: 5
  known-autoimmune-disease: 3
  known-type-1-diabetes: 4
  known-celiac-disease: 4
  known-down-syndrome: 6
  known-turner-syndrome: 6
findings:
  thyroid-peroxidase-antibody: 0.92
  lymphocytic-thyroiditis: 0.9
  course-months: 0.85
  heterogeneous-thyroid: 0.82
  high-tsh: 0.75
  gradual-onset: 0.7
  fatigue: 0.65
  goiter: 0.58
  diffuse-goiter: 0.48
  low-thyroid-hormone: 0.45
  weight-gain: 0.42
  dry-skin: 0.42
  cold-intolerance: 0.38
  high-cholesterol: 0.38
  constipation: 0.32
  oncocytic-cells: 0.3
  hair-loss: 0.28
  depressed-mood: 0.25
  poor-concentration: 0.25
  neck-mass: 0.25
  thyroid-nodule: 0.2
  myalgia: 0.2
  irregular-menses: 0.18
  globus: 0.18
  joint-pain: 0.17
  delayed-reflex-relaxation: 0.17
  hypersomnia: 0.17
  anemia: 0.17
  coarse-hair: 0.15
  periorbital-edema: 0.15
  brittle-nails: 0.14
  memory-loss: 0.14
  menorrhagia: 0.14
  course-weeks: 0.13
  hoarseness: 0.13
  bradycardia: 0.13
  high-ck: 0.12
  dysphagia: 0.09
  infertility: 0.06
  low-tsh: 0.05
  vitiligo: 0.04
  course-days: 0.02
