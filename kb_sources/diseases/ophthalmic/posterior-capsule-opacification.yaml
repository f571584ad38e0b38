# yaml-language-server: $schema=../../schema/disease.json
name: Posterior capsule opacification
synonyms: [after-cataract, secondary cataract after surgery, posterior capsular opacity]
icd10cm: [H26.49]
expected: 0.00005
ages: {"<15": 0.03, 15-44: 0.08, 45-64: 0.8, 65+: 4}
usual_ages: {from: 55, to: 89}
urgency: routine
course: chronic
risks:
  recent-eye-surgery: 30
findings:
  blurred-distance-vision: 0.35
  blurred-near-vision: 0.35
  blurred-vision: 0.88
  cloudy-lens-capsule: 0.95
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  eye-strain: 0.1
  glare: 0.55
  gradual-onset: 0.7
  gradual-vision-loss: 0.8
  halos: 0.35
  monocular-diplopia: 0.08
  night-blindness: 0.08
  painless-vision-loss: 0.8
  photophobia: 0.1
  poor-red-reflex: 0.35
  progressive-course: 0.5
  reduced-visual-acuity: 0.88
  unilateral-blurred-vision: 0.35
