# yaml-language-server: $schema=../../schema/disease.json
name: Prolactinoma
synonyms: [lactotroph adenoma, macroprolactinoma, microprolactinoma, prolactin-secreting pituitary adenoma]
mondo: MONDO:0010911
icd10cm: [E22.1]
icd9cm: [{code: "227.3", share: 0.3}, "253.1"]
expected: 0.00004
ages: {"<15": 0.08, 15-44: 1.8, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 17, to: 57}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
broader: pituitary-adenoma
causes:
  hypopituitarism: 0.12
  male-hypogonadism: 0.15
  osteoporosis: 0.08
  pituitary-apoplexy: 0.02
risks:
  family-endocrine-tumor: 15
  known-endocrine-neoplasia: 50
  known-pituitary-disease: 40
findings:
  acne: 0.03
  amenorrhea: 0.52
  bitemporal-hemianopia: 0.17
  blurred-vision: 0.17
  cavernous-sinus-lesion: 0.1
  cold-intolerance: 0.03
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.88
  course-weeks: 0.09
  depressed-mood: 0.03
  diplopia: 0.03
  dyspareunia: 0.03
  erectile-dysfunction: 0.45
  fatigue: 0.28
  flushing: 0.03
  fragility-fracture: 0.03
  frontal-headache: 0.18
  galactorrhea: 0.58
  gradual-onset: 0.42
  gradual-vision-loss: 0.1
  gynecomastia: 0.17
  headache: 0.42
  high-prolactin: 0.95
  hirsutism: 0.03
  infertility: 0.42
  irregular-menses: 0.42
  low-bone-density: 0.17
  low-cortisol: 0.03
  low-estradiol: 0.35
  low-gonadotropins: 0.45
  low-libido: 0.52
  low-testosterone: 0.42
  low-thyroid-hormone: 0.03
  missed-period: 0.3
  morning-headache: 0.03
  nausea: 0.03
  ophthalmoplegia: 0.03
  optic-disc-pallor: 0.03
  peripheral-vision-loss: 0.18
  pituitary-adenoma-histology: 0.15
  pituitary-mass: 0.93
  primary-amenorrhea: 0.03
  progressive-headache: 0.03
  recurrent-headache: 0.17
  sparse-body-hair: 0.03
  suprasellar-mass: 0.22
  testicular-atrophy: 0.03
  vaginal-dryness: 0.2
  very-high-prolactin: 0.55
  vision-loss: 0.1
  visual-field-defect: 0.17
  weight-gain: 0.17
  hypotension: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pallor: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-puberty: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
