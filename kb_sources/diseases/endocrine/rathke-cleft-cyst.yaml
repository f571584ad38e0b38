# yaml-language-server: $schema=../../schema/disease.json
name: Rathke cleft cyst
synonyms: [Rathke's cleft cyst, Rathke pouch cyst, pars intermedia cyst]
icd10cm: [E23.6]
expected: 0.000002
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 11, to: 72}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
causes:
  diabetes-insipidus: 0.1
  hypopituitarism: 0.25
findings:
  bitemporal-hemianopia: 0.22
  blurred-vision: 0.28
  ciliated-cyst-lining: 0.62
  circumscribed-mass: 0.35
  course-days: 0.07
  course-hours: 0.04
  course-months: 0.7
  course-weeks: 0.15
  cystic-mass: 0.6
  dizziness: 0.13
  fatigue: 0.28
  frontal-headache: 0.25
  galactorrhea: 0.08
  headache: 0.68
  high-prolactin: 0.27
  hyponatremia: 0.09
  incidental-presentation: 0.28
  irregular-menses: 0.15
  low-cortisol: 0.2
  low-gonadotropins: 0.18
  low-igf-1: 0.12
  low-libido: 0.1
  low-thyroid-hormone: 0.15
  nausea: 0.15
  polydipsia: 0.12
  polyuria: 0.12
  reduced-visual-acuity: 0.22
  sellar-cyst: 0.92
  suprasellar-mass: 0.52
  visual-field-defect: 0.35
