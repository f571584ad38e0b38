# yaml-language-server: $schema=../../schema/disease.json
name: Sheehan syndrome
synonyms: [postpartum hypopituitarism, postpartum pituitary necrosis, Sheehan's syndrome]
mondo: MONDO:0019618
icd10cm: []
prior: 0.000003
ages: {"<15": 0.001, 15-44: 1.5, 45-64: 1, 65+: 0.3}
sex: female
urgency: urgent
course: chronic
broader: hypopituitarism
causes:
  secondary-adrenal-insufficiency: 0.75
risks:
  postpartum: 15
  obstetric-complication: 40
  blood-transfusion: 6
  multiparity: 2
findings:
  fatigue: 0.85
  low-thyroid-hormone: 0.85
  low-gonadotropins: 0.85
  low-cortisol: 0.82
  low-igf-1: 0.82
  bleeding-after-delivery: 0.8
  amenorrhea: 0.8
  small-pituitary: 0.8
  low-estradiol: 0.78
  course-months: 0.75
  failure-to-lactate: 0.7
  sparse-body-hair: 0.68
  low-prolactin: 0.68
  low-acth: 0.65
  generalized-weakness: 0.55
  pallor: 0.55
  anemia: 0.55
  dry-skin: 0.5
  hyponatremia: 0.5
  cold-intolerance: 0.48
  low-tsh: 0.45
  low-libido: 0.42
  hypotension: 0.42
  anorexia: 0.35
  lethargy: 0.32
  dizziness: 0.3
  nausea: 0.28
  hypoglycemia: 0.28
  vomiting: 0.25
  constipation: 0.25
  lateral-eyebrow-loss: 0.22
  confusion: 0.2
  headache: 0.15
  course-weeks: 0.12
  course-days: 0.1
  course-hours: 0.03
