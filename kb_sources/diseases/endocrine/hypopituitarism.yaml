# yaml-language-server: $schema=../../schema/disease.json
name: Hypopituitarism
synonyms: [panhypopituitarism, pituitary insufficiency, anterior pituitary failure, combined pituitary hormone deficiency, pituitary stalk interruption syndrome]
mondo: MONDO:0005152
icd10cm: [E23.0, E89.3]
prior: 0.00004
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.2, 65+: 1.2}
urgency: urgent
course: chronic
causes:
  secondary-adrenal-insufficiency: 0.6
risks:
  known-pituitary-disease: 120
  neck-radiation: 20
  prior-neurosurgery: 15
  prior-brain-injury: 6
  checkpoint-inhibitor-use: 15
findings:
  fatigue: 0.8
  low-gonadotropins: 0.8
  course-months: 0.75
  low-thyroid-hormone: 0.72
  low-igf-1: 0.72
  failed-gh-stimulation: 0.72
  low-cortisol: 0.7
  low-acth: 0.6
  failed-cosyntropin-response: 0.55
  generalized-weakness: 0.5
  low-libido: 0.48
  low-testosterone: 0.45
  low-tsh: 0.42
  sparse-body-hair: 0.42
  pallor: 0.4
  hyponatremia: 0.4
  cold-intolerance: 0.38
  anemia: 0.38
  pituitary-mass: 0.38
  low-estradiol: 0.35
  amenorrhea: 0.35
  dry-skin: 0.35
  anorexia: 0.35
  small-pituitary: 0.32
  hypotension: 0.3
  low-bone-density: 0.3
  erectile-dysfunction: 0.28
  nausea: 0.28
  dizziness: 0.28
  lethargy: 0.25
  headache: 0.25
  high-prolactin: 0.22
  weight-loss: 0.22
  testicular-atrophy: 0.2
  constipation: 0.2
  vomiting: 0.2
  low-prolactin: 0.18
  infertility: 0.18
  hypoglycemia: 0.18
  visual-field-defect: 0.17
  pituitary-stalk-lesion: 0.17
  course-weeks: 0.15
  weight-gain: 0.15
  short-stature: 0.15
  absent-puberty: 0.12
  polyuria: 0.12
  course-days: 0.08
  course-hours: 0.02
