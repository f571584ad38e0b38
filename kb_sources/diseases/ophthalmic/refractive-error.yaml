# yaml-language-server: $schema=../../schema/disease.json
name: Refractive error
synonyms:
  - ametropia
  - myopia
  - hyperopia
  - astigmatism
  - presbyopia
  - nearsightedness
  - farsightedness
mondo: MONDO:0004892
icd10cm: [H52]
expected: 0.00004
ages: {"<15": 1.4, 15-44: 1, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 5, to: 72}
urgency: routine
course: chronic
risks:
  family-eye-disease: 2
  prolonged-screen-use: 1.5
findings:
  amblyopia: 0.04
  astigmatism: 0.38
  bilateral-vision-loss: 0.28
  blurred-distance-vision: 0.62
  blurred-near-vision: 0.4
  blurred-vision: 0.92
  changing-prescription: 0.15
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  diplopia: 0.04
  eye-irritation: 0.12
  eye-misalignment: 0.04
  eye-strain: 0.55
  frontal-headache: 0.22
  functional-impairment: 0.1
  glare: 0.22
  gradual-onset: 0.82
  gradual-vision-loss: 0.35
  halos: 0.08
  headache: 0.32
  hyperopia: 0.2
  incidental-presentation: 0.2
  lacrimation: 0.08
  learning-difficulty: 0.05
  myopia: 0.52
  night-blindness: 0.1
  painless-vision-loss: 0.35
  pinhole-improvement: 0.92
  progressive-course: 0.35
  reduced-visual-acuity: 0.72
  unilateral-blurred-vision: 0.12
  worse-late-in-day: 0.22
