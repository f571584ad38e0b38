# yaml-language-server: $schema=../../schema/disease.json
name: Hashimoto thyroiditis
synonyms:
  - Hashimoto's disease
  - chronic lymphocytic thyroiditis
  - autoimmune thyroiditis
  - chronic autoimmune thyroiditis
  - Hashimoto's
mondo: MONDO:0007699
icd10cm: [E06.3]
expected: 0.0002
ages: {"<15": 0.25, 15-44: 1, 45-64: 1.4, 65+: 1}
usual_ages: {from: 13, to: 72}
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
  levothyroxine-use: 3
findings:
  anemia: 0.17
  bradycardia: 0.13
  brittle-nails: 0.14
  carpal-tunnel: 0.07
  coarse-hair: 0.15
  cold-intolerance: 0.38
  constipation: 0.32
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  daytime-sleepiness: 0.15
  delayed-reflex-relaxation: 0.17
  depressed-mood: 0.25
  diffuse-goiter: 0.48
  dry-skin: 0.42
  dysphagia: 0.09
  facial-swelling: 0.14
  fatigue: 0.65
  generalized-weakness: 0.2
  globus: 0.18
  goiter: 0.58
  gradual-onset: 0.7
  hair-loss: 0.28
  heterogeneous-thyroid: 0.82
  high-cholesterol: 0.38
  high-ck: 0.12
  high-prolactin: 0.1
  high-triglycerides: 0.25
  high-tsh: 0.75
  hoarseness: 0.13
  hypersomnia: 0.17
  incidental-presentation: 0.3
  infertility: 0.06
  irregular-menses: 0.18
  joint-pain: 0.17
  lateral-eyebrow-loss: 0.08
  low-libido: 0.12
  low-thyroid-hormone: 0.45
  low-tsh: 0.05
  lymphocytic-thyroiditis: 0.9
  malaise: 0.23
  mass-moves-with-swallowing: 0.25
  memory-loss: 0.14
  menorrhagia: 0.14
  muscle-cramps: 0.14
  myalgia: 0.2
  neck-mass: 0.25
  nonpitting-edema: 0.1
  oncocytic-cells: 0.3
  pallor: 0.14
  periorbital-edema: 0.15
  poor-concentration: 0.25
  progressive-course: 0.35
  throat-tightness: 0.1
  thyroid-nodule: 0.2
  thyroid-peroxidase-antibody: 0.92
  vitiligo: 0.04
  weight-gain: 0.42
