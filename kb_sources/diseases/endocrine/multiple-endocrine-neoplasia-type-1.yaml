# yaml-language-server: $schema=../../schema/disease.json
name: Multiple endocrine neoplasia type 1
synonyms: [MEN1, MEN 1 syndrome, Wermer syndrome]
mondo: MONDO:0007540
icd10cm: [E31.21]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1, 65+: 0.3}
usual_ages: {from: 15, to: 62}
urgency: routine
course: chronic
causes:
  primary-hyperparathyroidism: 0.88
  prolactinoma: 0.22
  insulinoma: 0.12
  zollinger-ellison-syndrome: 0.28
risks:
  family-endocrine-tumor: 150
  prior-kidney-stones: 5
  prior-peptic-ulcer: 5
  known-pituitary-disease: 20
findings:
  abdominal-pain: 0.38
  adrenal-mass: 0.22
  amenorrhea: 0.12
  anterior-mediastinal-mass: 0.04
  bone-pain: 0.15
  chronic-diarrhea: 0.22
  confusion: 0.1
  constipation: 0.17
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.12
  epigastric-pain: 0.28
  facial-angiofibromas: 0.25
  fasting-symptoms: 0.12
  fatigue: 0.42
  flank-pain: 0.17
  galactorrhea: 0.1
  generalized-weakness: 0.19
  headache: 0.17
  heartburn: 0.22
  high-chromogranin: 0.38
  high-gastrin: 0.35
  high-igf-1: 0.07
  high-insulin: 0.14
  high-prolactin: 0.28
  high-pth: 0.88
  hypercalcemia: 0.88
  hypercalciuria: 0.45
  hypervascular-pancreatic-mass: 0.35
  hypoglycemia: 0.15
  hypophosphatemia: 0.4
  incidental-presentation: 0.25
  liver-metastases: 0.12
  low-bone-density: 0.4
  men1-mutation: 0.85
  multiple-or-distal-ulcers: 0.12
  nausea: 0.18
  neuroendocrine-markers: 0.55
  neuroendocrine-tumor: 0.58
  pancreatic-mass: 0.52
  parathyroid-adenoma: 0.72
  peptic-ulcer-on-endoscopy: 0.25
  pituitary-mass: 0.4
  polyuria: 0.14
  renal-colic: 0.14
  soft-subcutaneous-lump: 0.18
  somatostatin-receptor-uptake: 0.45
  urinary-stone-on-imaging: 0.35
  visual-field-defect: 0.06
  vomiting: 0.15
  weight-loss: 0.17
  dehydration: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  duodenal-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  goiter: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematemesis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-cortisol: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lytic-bone-lesions: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  melena: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
