# yaml-language-server: $schema=../../schema/disease.json
name: Hypophysitis
synonyms: [lymphocytic hypophysitis, autoimmune hypophysitis, checkpoint inhibitor hypophysitis, granulomatous hypophysitis, infundibuloneurohypophysitis]
mondo: MONDO:0021156
icd10cm: []
prior: 0.000008
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1, 65+: 1}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
causes:
  secondary-adrenal-insufficiency: 0.55
  diabetes-insipidus: 0.28
risks:
  checkpoint-inhibitor-use: 150
  postpartum: 12
  late-pregnancy: 6
  known-autoimmune-disease: 3
  known-melanoma: 15
findings:
  fatigue: 0.7
  pituitary-mass: 0.7
  low-cortisol: 0.65
  chronic-inflammatory-infiltrate: 0.65
  headache: 0.62
  pituitary-stalk-lesion: 0.6
  low-acth: 0.6
  steroid-responsive: 0.55
  low-thyroid-hormone: 0.52
  low-gonadotropins: 0.5
  course-weeks: 0.42
  low-tsh: 0.42
  course-months: 0.35
  nausea: 0.35
  anorexia: 0.35
  generalized-weakness: 0.35
  hyponatremia: 0.35
  polyuria: 0.3
  polydipsia: 0.3
  low-igf-1: 0.28
  dilute-urine: 0.28
  low-testosterone: 0.25
  high-prolactin: 0.25
  amenorrhea: 0.25
  vomiting: 0.22
  low-libido: 0.22
  visual-field-defect: 0.22
  course-days: 0.2
  dizziness: 0.2
  blurred-vision: 0.2
  weight-loss: 0.18
  hypotension: 0.18
  diplopia: 0.08
  igg4-plasma-cells: 0.07
  course-hours: 0.03
