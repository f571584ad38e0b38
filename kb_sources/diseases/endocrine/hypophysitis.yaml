# yaml-language-server: $schema=../../schema/disease.json
name: Hypophysitis
synonyms: [lymphocytic hypophysitis, autoimmune hypophysitis, checkpoint inhibitor hypophysitis, granulomatous hypophysitis, infundibuloneurohypophysitis]
mondo: MONDO:0021156
icd10cm: [E23.6]
expected: 0.000008
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1, 65+: 1}
usual_ages: {from: 23, to: 75}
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
  amenorrhea: 0.25
  anorexia: 0.35
  bitemporal-hemianopia: 0.15
  blurred-vision: 0.2
  chronic-inflammatory-infiltrate: 0.65
  cold-intolerance: 0.17
  confusion: 0.1
  course-days: 0.2
  course-hours: 0.03
  course-months: 0.35
  course-weeks: 0.42
  desmopressin-response: 0.25
  dilute-urine: 0.28
  diplopia: 0.08
  dizziness: 0.2
  erectile-dysfunction: 0.14
  failed-cosyntropin-response: 0.45
  failed-water-deprivation: 0.25
  failure-to-lactate: 0.08
  fatigue: 0.7
  fever: 0.1
  galactorrhea: 0.08
  generalized-weakness: 0.35
  headache: 0.62
  high-prolactin: 0.25
  hypernatremia: 0.1
  hypoglycemia: 0.1
  hyponatremia: 0.35
  hypotension: 0.18
  igg4-plasma-cells: 0.07
  lethargy: 0.25
  low-acth: 0.6
  low-cortisol: 0.65
  low-estradiol: 0.25
  low-gonadotropins: 0.5
  low-igf-1: 0.28
  low-libido: 0.22
  low-prolactin: 0.18
  low-testosterone: 0.25
  low-thyroid-hormone: 0.52
  low-tsh: 0.42
  malaise: 0.24
  nausea: 0.35
  nocturia: 0.25
  pituitary-mass: 0.7
  pituitary-stalk-lesion: 0.6
  polydipsia: 0.3
  polyuria: 0.3
  steroid-responsive: 0.55
  suprasellar-mass: 0.35
  urinary-frequency: 0.14
  visual-field-defect: 0.22
  vomiting: 0.22
  weight-loss: 0.18
