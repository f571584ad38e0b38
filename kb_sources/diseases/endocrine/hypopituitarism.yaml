# yaml-language-server: $schema=../../schema/disease.json
name: Hypopituitarism
synonyms: [panhypopituitarism, pituitary insufficiency, anterior pituitary failure, combined pituitary hormone deficiency, pituitary stalk interruption syndrome]
mondo: MONDO:0005152
icd10cm: [E23.0, E89.3]
expected: 0.00004
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.2, 65+: 1.2}
usual_ages: {from: 12, to: 77}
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
  absent-puberty: 0.12
  amenorrhea: 0.35
  anemia: 0.38
  anorexia: 0.35
  bradycardia: 0.15
  central-obesity: 0.25
  cold-intolerance: 0.38
  confusion: 0.14
  constipation: 0.2
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.75
  course-weeks: 0.15
  delayed-bone-age: 0.15
  delayed-reflex-relaxation: 0.17
  depressed-mood: 0.2
  dizziness: 0.28
  dry-skin: 0.35
  erectile-dysfunction: 0.28
  failed-cosyntropin-response: 0.55
  failed-gh-stimulation: 0.72
  fatigue: 0.8
  generalized-weakness: 0.5
  hair-loss: 0.2
  headache: 0.25
  high-cholesterol: 0.35
  high-prolactin: 0.22
  high-urine-sodium: 0.3
  hypoglycemia: 0.18
  hyponatremia: 0.4
  hypotension: 0.3
  infertility: 0.18
  lateral-eyebrow-loss: 0.15
  lethargy: 0.25
  low-acth: 0.6
  low-bone-density: 0.3
  low-cortisol: 0.7
  low-estradiol: 0.35
  low-gonadotropins: 0.8
  low-igf-1: 0.72
  low-libido: 0.48
  low-prolactin: 0.18
  low-serum-osmolality: 0.3
  low-testosterone: 0.45
  low-thyroid-hormone: 0.72
  low-tsh: 0.42
  malaise: 0.28
  micropenis: 0.06
  myalgia: 0.17
  nausea: 0.28
  orthostatic-hypotension: 0.22
  pallor: 0.4
  pituitary-mass: 0.38
  pituitary-stalk-lesion: 0.17
  polydipsia: 0.12
  polyuria: 0.12
  short-stature: 0.15
  small-pituitary: 0.32
  sparse-body-hair: 0.42
  steroid-responsive: 0.45
  testicular-atrophy: 0.2
  visual-field-defect: 0.17
  vomiting: 0.2
  weight-gain: 0.15
  weight-loss: 0.22
