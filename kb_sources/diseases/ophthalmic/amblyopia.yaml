# yaml-language-server: $schema=../../schema/disease.json
name: Amblyopia
synonyms: [lazy eye, anisometropic amblyopia, strabismic amblyopia]
mondo: MONDO:0001020
icd10cm: [H53.0]
expected: 0.000015
ages: {"<15": 5, 15-44: 0.3, 45-64: 0.08, 65+: 0.04}
usual_ages: {from: 2, to: 11}
urgency: routine
course: chronic
risks:
  family-eye-disease: 3
  premature-birth: 3
findings:
  abnormal-cover-test: 0.48
  afferent-pupillary-defect: 0.04
  amblyopia: 0.7
  astigmatism: 0.35
  blurred-distance-vision: 0.3
  blurred-near-vision: 0.18
  cataract: 0.03
  course-months: 0.92
  course-weeks: 0.05
  eye-misalignment: 0.48
  eye-strain: 0.2
  hand-clumsiness: 0.08
  headache: 0.08
  hyperopia: 0.52
  incidental-presentation: 0.52
  learning-difficulty: 0.12
  monocular-vision-loss: 0.35
  myopia: 0.12
  neck-twisting: 0.06
  nystagmus: 0.03
  painless-vision-loss: 0.35
  ptosis: 0.03
  reading-difficulty: 0.1
  reduced-visual-acuity: 0.93
  symptoms-since-childhood: 0.45
  unilateral-blurred-vision: 0.55
