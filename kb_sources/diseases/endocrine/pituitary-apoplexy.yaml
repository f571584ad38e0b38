# yaml-language-server: $schema=../../schema/disease.json
name: Pituitary apoplexy
synonyms: [pituitary hemorrhage, pituitary tumor apoplexy, hemorrhagic pituitary adenoma]
mondo: MONDO:0006908
icd10cm: [E23.6]
expected: 0.000012
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 1.5, 65+: 1.2}
usual_ages: {from: 24, to: 78}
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
  abduction-deficit: 0.17
  afferent-pupillary-defect: 0.15
  altered-mental-status: 0.22
  anorexia: 0.28
  bitemporal-hemianopia: 0.35
  blurred-vision: 0.45
  coma: 0.04
  course-days: 0.37
  course-hours: 0.58
  course-weeks: 0.05
  csf-pleocytosis: 0.12
  dilated-pupil: 0.18
  diplopia: 0.42
  dizziness: 0.17
  facial-numbness: 0.06
  failed-cosyntropin-response: 0.35
  fatigue: 0.32
  fever: 0.15
  frontal-headache: 0.3
  headache: 0.92
  high-prolactin: 0.18
  hypoglycemia: 0.06
  hyponatremia: 0.33
  hypotension: 0.18
  lethargy: 0.2
  leukocytosis: 0.25
  low-acth: 0.48
  low-cortisol: 0.58
  low-gonadotropins: 0.58
  low-igf-1: 0.3
  low-libido: 0.17
  low-prolactin: 0.25
  low-testosterone: 0.38
  low-thyroid-hormone: 0.45
  low-tsh: 0.35
  nausea: 0.55
  neck-stiffness: 0.15
  ophthalmoplegia: 0.45
  periorbital-headache: 0.35
  photophobia: 0.22
  pituitary-adenoma-histology: 0.7
  pituitary-blood: 0.85
  pituitary-mass: 0.95
  polyuria: 0.05
  ptosis: 0.33
  reduced-visual-acuity: 0.45
  retro-orbital-pain: 0.3
  severe-headache: 0.75
  sudden-onset: 0.72
  suprasellar-mass: 0.55
  third-nerve-signs: 0.32
  thunderclap-headache: 0.45
  vision-loss: 0.5
  visual-field-defect: 0.5
  vomiting: 0.5
  galactorrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mydriasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pallor: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
