# yaml-language-server: $schema=../../schema/disease.json
name: Thyroid eye disease
synonyms:
  - Graves ophthalmopathy
  - Graves orbitopathy
  - thyroid-associated orbitopathy
  - Graves eye disease
  - dysthyroid eye disease
mondo: MONDO:0001509
icd10cm: [H05.83]
expected: 0.000015
ages: {"<15": 0.06, 15-44: 1.1, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 24, to: 72}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  antithyroid-drug-use: 5
  family-thyroid-disease: 3
  known-hashimoto: 2.5
  known-hyperthyroidism: 50
  prior-thyroid-ablation: 5
  smoking: 2.7
findings:
  abduction-deficit: 0.15
  afferent-pupillary-defect: 0.04
  anorexia: 0.15
  anxiety: 0.2
  bilateral-red-eyes: 0.42
  blurred-vision: 0.25
  chemosis: 0.3
  corneal-staining: 0.18
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  diffuse-goiter: 0.48
  diplopia: 0.42
  dry-eyes: 0.55
  enlarged-extraocular-muscles: 0.85
  eye-foreign-body-sensation: 0.42
  eye-irritation: 0.58
  eye-misalignment: 0.22
  eye-movement-pain: 0.25
  eye-pain: 0.38
  eyelid-redness: 0.25
  fatigue: 0.25
  gradual-onset: 0.65
  headache: 0.15
  heat-intolerance: 0.28
  high-eye-pressure: 0.18
  high-radioiodine-uptake: 0.55
  high-thyroid-hormone: 0.55
  incomplete-eye-closure: 0.3
  insomnia: 0.12
  lacrimal-gland-enlargement: 0.15
  lacrimation: 0.45
  lid-lag: 0.82
  low-tsh: 0.68
  ophthalmoplegia: 0.45
  palpitations: 0.3
  periorbital-edema: 0.6
  photophobia: 0.3
  pretibial-myxedema: 0.06
  progressive-course: 0.33
  proptosis: 0.78
  punctate-keratopathy: 0.25
  reduced-visual-acuity: 0.15
  retro-orbital-pain: 0.38
  steroid-responsive: 0.35
  sweating: 0.2
  tachycardia: 0.25
  thyroid-peroxidase-antibody: 0.6
  tremor: 0.25
  tsh-receptor-antibody: 0.88
  unilateral-proptosis: 0.14
  upgaze-palsy: 0.3
  vision-loss: 0.07
  weight-loss: 0.3
  worse-in-morning: 0.2
