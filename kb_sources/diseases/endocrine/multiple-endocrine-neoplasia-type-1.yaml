# yaml-language-server: $schema=../../schema/disease.json
name: Multiple endocrine neoplasia type 1
synonyms: [MEN1, MEN 1 syndrome, Wermer syndrome]
mondo: MONDO:0007540
icd10cm: [E31.21]
prior: 0.000003
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1, 65+: 0.3}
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
  hypercalcemia: 0.88
  high-pth: 0.88
  course-months: 0.85
  men1-mutation: 0.85
  parathyroid-adenoma: 0.72
  neuroendocrine-tumor: 0.58
  pancreatic-mass: 0.52
  somatostatin-receptor-uptake: 0.45
  fatigue: 0.42
  pituitary-mass: 0.4
  hypophosphatemia: 0.4
  low-bone-density: 0.4
  high-chromogranin: 0.38
  abdominal-pain: 0.38
  high-gastrin: 0.35
  urinary-stone-on-imaging: 0.35
  high-prolactin: 0.28
  peptic-ulcer-on-endoscopy: 0.25
  facial-angiofibromas: 0.25
  adrenal-mass: 0.22
  chronic-diarrhea: 0.22
  heartburn: 0.22
  soft-subcutaneous-lump: 0.18
  headache: 0.17
  hypoglycemia: 0.15
  high-insulin: 0.14
  course-weeks: 0.12
  amenorrhea: 0.12
  galactorrhea: 0.1
  high-igf-1: 0.07
  course-days: 0.03
