# yaml-language-server: $schema=../../schema/disease.json
name: Fuchs endothelial dystrophy
synonyms: [Fuchs dystrophy, Fuchs corneal dystrophy, endothelial corneal dystrophy]
mondo: MONDO:0005321
icd10cm: [H18.51]
expected: 0.000005
ages: {"<15": 0.005, 15-44: 0.1, 45-64: 1.2, 65+: 3}
usual_ages: {from: 48, to: 85}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  family-eye-disease: 5
  recent-eye-surgery: 3
findings:
  bilateral-vision-loss: 0.5
  blurred-distance-vision: 0.35
  blurred-near-vision: 0.3
  blurred-vision: 0.85
  cataract: 0.42
  corneal-clouding: 0.48
  corneal-guttae: 0.92
  corneal-staining: 0.08
  course-months: 0.95
  course-weeks: 0.04
  eye-foreign-body-sensation: 0.18
  eye-irritation: 0.22
  eye-pain: 0.12
  fluctuating-vision: 0.4
  glare: 0.62
  gradual-onset: 0.7
  gradual-vision-loss: 0.7
  halos: 0.42
  incidental-presentation: 0.18
  lacrimation: 0.12
  night-blindness: 0.22
  painless-vision-loss: 0.55
  photophobia: 0.2
  progressive-course: 0.6
  reduced-visual-acuity: 0.72
  unilateral-blurred-vision: 0.15
  worse-in-morning: 0.62
  edema: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
