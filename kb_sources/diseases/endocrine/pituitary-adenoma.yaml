# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Pituitary adenoma
synonyms: [pituitary tumor, pituitary gland adenoma, pituitary neuroendocrine tumor]
mondo: MONDO:0006373
icd10cm: [D35.2]
expected: 0.000007
ages: {"<15": 0.049, 15-44: 1.2, 45-64: 1.2, 65+: 1.1}
usual_ages: {from: 19, to: 76}
urgency: routine
course: chronic
risks:
  known-endocrine-neoplasia: 32
findings:
  amenorrhea: 0.35
  bitemporal-hemianopia: 0.31
  blurred-vision: 0.26
  cavernous-sinus-lesion: 0.18
  cold-intolerance: 0.08
  course-days: 0.03
  course-hours: 0.03
  course-months: 0.83
  course-weeks: 0.11
  erectile-dysfunction: 0.4
  fatigue: 0.35
  frontal-headache: 0.13
  galactorrhea: 0.22
  gradual-vision-loss: 0.26
  headache: 0.46
  high-prolactin: 0.66
  hypotension: 0.05
  infertility: 0.24
  irregular-menses: 0.31
  low-cortisol: 0.13
  low-estradiol: 0.28
  low-gonadotropins: 0.45
  low-libido: 0.43
  low-testosterone: 0.42
  low-thyroid-hormone: 0.14
  nausea: 0.08
  optic-disc-pallor: 0.1
  pallor: 0.08
  peripheral-vision-loss: 0.27
  pituitary-adenoma-histology: 0.55
  pituitary-mass: 0.94
  sellar-cyst: 0.08
  sparse-body-hair: 0.08
  suprasellar-mass: 0.44
  visual-field-defect: 0.38
  vomiting: 0.04
  weight-gain: 0.15
