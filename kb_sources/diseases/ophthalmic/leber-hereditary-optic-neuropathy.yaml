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
  afferent-pupillary-defect: 0.15
  bilateral-vision-loss: 0.75
  blurred-vision: 0.8
  central-vision-loss: 0.88
  course-days: 0.08
  course-months: 0.45
  course-weeks: 0.47
  delayed-evoked-potentials: 0.65
  ecg-preexcitation: 0.04
  functional-impairment: 0.35
  gradual-vision-loss: 0.45
  mitochondrial-dna-mutation: 0.93
  monocular-vision-loss: 0.3
  nerve-fiber-layer-thinning: 0.45
  optic-disc-pallor: 0.5
  optic-neuritis: 0.45
  painless-vision-loss: 0.93
  papilledema: 0.35
  postural-tremor: 0.06
  profound-vision-loss: 0.55
  progressive-course: 0.7
  rapid-progression: 0.35
  reduced-visual-acuity: 0.95
  sudden-vision-loss: 0.25
  unilateral-blurred-vision: 0.3
  unilateral-disc-swelling: 0.18
  visual-field-defect: 0.85
  abnormal-electroretinogram: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
