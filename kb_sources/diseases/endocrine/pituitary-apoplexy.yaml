# yaml-language-server: $schema=../../schema/disease.json
name: Pituitary apoplexy
synonyms: [pituitary hemorrhage, pituitary tumor apoplexy, hemorrhagic pituitary adenoma]
mondo: MONDO:0006908
icd10cm: []
prior: 0.000012
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 1.5, 65+: 1.2}
sexes: {male: 1.7, female: 1}
urgency: emergency
course: acute
causes:
  secondary-adrenal-insufficiency: 0.6
risks:
  known-pituitary-disease: 70
  anticoagulant-use: 3
  recent-surgery: 3
  pregnancy: 2
  known-hypertension: 1.4
  dopaminergic-drug-use: 4
findings:
  pituitary-mass: 0.95
  headache: 0.92
  pituitary-blood: 0.85
  severe-headache: 0.75
  sudden-onset: 0.72
  pituitary-adenoma-histology: 0.7
  course-hours: 0.58
  low-cortisol: 0.58
  low-gonadotropins: 0.58
  nausea: 0.55
  suprasellar-mass: 0.55
  vomiting: 0.5
  vision-loss: 0.5
  visual-field-defect: 0.5
  low-acth: 0.48
  thunderclap-headache: 0.45
  blurred-vision: 0.45
  ophthalmoplegia: 0.45
  low-thyroid-hormone: 0.45
  diplopia: 0.42
  low-testosterone: 0.38
  course-days: 0.37
  periorbital-headache: 0.35
  bitemporal-hemianopia: 0.35
  ptosis: 0.33
  hyponatremia: 0.33
  third-nerve-signs: 0.32
  fatigue: 0.32
  frontal-headache: 0.3
  photophobia: 0.22
  altered-mental-status: 0.22
  dilated-pupil: 0.18
  hypotension: 0.18
  high-prolactin: 0.18
  abduction-deficit: 0.17
  neck-stiffness: 0.15
  fever: 0.15
  course-weeks: 0.05
