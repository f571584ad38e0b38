# yaml-language-server: $schema=../../schema/disease.json
name: Prolactinoma
synonyms: [lactotroph adenoma, prolactin-secreting pituitary adenoma]
mondo: MONDO:0010911
icd10cm: [E22.1]
icd9cm: [{code: "227.3", share: 0.3}, "253.1"]
urgency: routine
course: chronic
causes:
  osteoporosis: 0.08
risks:
  family-endocrine-tumor: 15
  known-endocrine-neoplasia: 50
  known-pituitary-disease: 40
findings:
  acne: 0.025
  amenorrhea: 0.8
  bitemporal-hemianopia: 0.2
  blurred-vision: 0.2
  cold-intolerance: 0.025
  course-months: 0.8
  course-weeks: 0.025
  depressed-mood: 0.025
  diplopia: 0.025
  dyspareunia: 0.025
  erectile-dysfunction: 0.5
  fatigue: 0.2
  flushing: 0.025
  fragility-fracture: 0.025
  frontal-headache: 0.025
  galactorrhea: 0.8
  gradual-onset: 0.5
  gynecomastia: 0.2
  headache: 0.5
  high-prolactin: 0.985
  hirsutism: 0.025
  infertility: 0.5
  irregular-menses: 0.5
  low-bone-density: 0.2
  low-cortisol: 0.025
  low-libido: 0.5
  low-testosterone: 0.5
  low-thyroid-hormone: 0.025
  morning-headache: 0.025
  nausea: 0.025
  ophthalmoplegia: 0.025
  optic-disc-pallor: 0.025
  pituitary-mass: 0.985
  progressive-headache: 0.025
  recurrent-headache: 0.2
  sparse-body-hair: 0.025
  testicular-atrophy: 0.025
  vaginal-dryness: 0.2
  vision-loss: 0.025
  visual-field-defect: 0.2
  weight-gain: 0.2
