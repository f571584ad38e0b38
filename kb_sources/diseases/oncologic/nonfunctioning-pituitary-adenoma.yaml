# yaml-language-server: $schema=../../schema/disease.json
name: Nonfunctioning pituitary adenoma
synonyms:
  - pituitary macroadenoma
  - nonsecreting pituitary adenoma
  - null cell adenoma
  - gonadotroph adenoma
  - pituitary incidentaloma
mondo: MONDO:0019613
icd10cm: [D35.2]
expected: 0.000045
ages: {"<15": 0.02, 15-44: 0.6, 45-64: 1.7, 65+: 1.9}
usual_ages: {from: 30, to: 79}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
broader: pituitary-adenoma
causes:
  hypopituitarism: 0.42
  pituitary-apoplexy: 0.07
  male-hypogonadism: 0.22
risks:
  known-endocrine-neoplasia: 15
findings:
  afferent-pupillary-defect: 0.1
  amenorrhea: 0.32
  anemia: 0.17
  bitemporal-hemianopia: 0.45
  bland-cytology: 0.65
  blurred-vision: 0.35
  cavernous-sinus-lesion: 0.25
  cold-intolerance: 0.12
  course-days: 0.04
  course-hours: 0.04
  course-months: 0.78
  course-weeks: 0.12
  diplopia: 0.07
  dizziness: 0.14
  erectile-dysfunction: 0.35
  fatigue: 0.42
  frontal-headache: 0.22
  galactorrhea: 0.07
  generalized-weakness: 0.18
  gradual-vision-loss: 0.42
  headache: 0.5
  high-prolactin: 0.38
  hyponatremia: 0.08
  incidental-presentation: 0.27
  infertility: 0.08
  irregular-menses: 0.2
  low-acth: 0.18
  low-cortisol: 0.22
  low-estradiol: 0.22
  low-gonadotropins: 0.45
  low-igf-1: 0.42
  low-libido: 0.35
  low-testosterone: 0.42
  low-thyroid-hormone: 0.25
  low-tsh: 0.12
  nausea: 0.12
  neuroendocrine-markers: 0.8
  optic-disc-pallor: 0.17
  pallor: 0.12
  peripheral-vision-loss: 0.35
  pituitary-adenoma-histology: 0.92
  pituitary-blood: 0.08
  pituitary-mass: 0.95
  ptosis: 0.05
  reduced-visual-acuity: 0.4
  retro-orbital-pain: 0.1
  sparse-body-hair: 0.12
  suprasellar-mass: 0.65
  third-nerve-signs: 0.05
  visual-field-defect: 0.58
  weight-gain: 0.13
  high-gonadotropins: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypotension: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  large-testes: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
