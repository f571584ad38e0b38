# yaml-language-server: $schema=../../schema/disease.json
name: Acromegaly
synonyms: [GH-secreting pituitary adenoma, gigantism, growth hormone excess, somatotroph adenoma]
mondo: MONDO:0019933
icd10cm: [E22.0]
icd9cm: [{code: "227.3", share: 0.08}, "253.0"]
expected: 0.00001
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.6, 65+: 0.8}
usual_ages: {from: 23, to: 68}
urgency: routine
course: chronic
causes:
  carpal-tunnel-syndrome: 0.25
  congestive-heart-failure: 0.03
  diabetes-mellitus: 0.25
  hypopituitarism: 0.15
  obstructive-sleep-apnea: 0.45
  osteoarthritis: 0.25
risks:
  family-endocrine-tumor: 10
  known-endocrine-neoplasia: 25
  known-pituitary-disease: 30
findings:
  abnormal-glucose-tolerance: 0.17
  acanthosis-nigricans: 0.17
  acral-enlargement: 0.88
  amenorrhea: 0.17
  back-pain: 0.17
  bitemporal-hemianopia: 0.17
  blurred-vision: 0.14
  cardiomegaly: 0.17
  carpal-tunnel: 0.42
  cavernous-sinus-lesion: 0.12
  coarse-facial-features: 0.66
  colonic-polyps: 0.17
  course-days: 0.01
  course-hours: 0.01
  course-months: 0.95
  course-weeks: 0.03
  daytime-sleepiness: 0.17
  deep-voice: 0.42
  diastolic-dysfunction: 0.17
  distal-paresthesia: 0.17
  ecg-lvh: 0.17
  elevated-blood-pressure: 0.42
  erectile-dysfunction: 0.17
  exertional-dyspnea: 0.17
  facial-swelling: 0.15
  failed-gh-suppression: 0.88
  fatigue: 0.42
  frontal-bossing: 0.42
  galactorrhea: 0.03
  generalized-weakness: 0.17
  goiter: 0.17
  gradual-onset: 0.66
  hand-joint-pain: 0.17
  hand-swelling: 0.25
  headache: 0.52
  high-hba1c: 0.17
  high-igf-1: 0.95
  high-prolactin: 0.17
  hoarseness: 0.15
  hyperglycemia: 0.42
  hyperphosphatemia: 0.17
  irregular-menses: 0.17
  joint-pain: 0.52
  knee-pain: 0.17
  known-diabetes: 0.17
  known-hypertension: 0.42
  known-sleep-apnea: 0.17
  low-gonadotropins: 0.2
  low-libido: 0.17
  low-testosterone: 0.17
  macroglossia: 0.42
  malocclusion: 0.25
  multinodular-goiter: 0.12
  muscle-weakness: 0.17
  nocturnal-hand-paresthesia: 0.2
  oily-skin: 0.42
  paresthesia: 0.2
  peripheral-vision-loss: 0.1
  pituitary-adenoma-histology: 0.5
  pituitary-mass: 0.92
  polyarthralgia: 0.17
  polydipsia: 0.17
  polyuria: 0.17
  prior-colon-polyps: 0.17
  prognathism: 0.66
  progressive-course: 0.35
  puffy-fingers: 0.3
  rapid-growth: 0.03
  recurrent-headache: 0.17
  skin-tags: 0.42
  skin-thickening: 0.42
  skull-enlargement: 0.17
  snoring: 0.42
  suprasellar-mass: 0.25
  sweating: 0.58
  visual-field-defect: 0.17
  weight-gain: 0.17
  witnessed-apnea: 0.17
  joint-swelling: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seborrheic-dermatitis: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
