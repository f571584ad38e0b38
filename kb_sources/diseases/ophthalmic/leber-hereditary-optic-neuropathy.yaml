# yaml-language-server: $schema=../../schema/disease.json
name: Leber hereditary optic neuropathy
synonyms: [LHON, Leber optic atrophy]
mondo: MONDO:0010788
icd10cm: [H47.22]
expected: 0.0000007
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 11, to: 52}
sexes: {male: 5, female: 1}
urgency: urgent
course: chronic
risks:
  family-affected-males: 20
  family-eye-disease: 10
  heavy-alcohol-use: 2
  smoking: 1.9
findings:
  bilateral-vision-loss: 0.75
  blurred-vision: 0.8
  central-vision-loss: 0.88
  course-days: 0.08
  course-months: 0.45
  course-weeks: 0.47
  delayed-evoked-potentials: 0.65
  mitochondrial-dna-mutation: 0.93
  nerve-fiber-layer-thinning: 0.45
  optic-disc-pallor: 0.5
  painless-vision-loss: 0.93
  profound-vision-loss: 0.55
  progressive-course: 0.7
  reduced-visual-acuity: 0.95
  unilateral-disc-swelling: 0.18
  visual-field-defect: 0.85
