# yaml-language-server: $schema=../../schema/disease.json
name: Pterygium
synonyms: [surfer's eye, conjunctival pterygium, pterygium of the eye]
mondo: MONDO:0005085
icd10cm: [H11.0]
expected: 0.00003
ages: {"<15": 0.01, 15-44: 0.9, 45-64: 1.7, 65+: 1.3}
usual_ages: {from: 28, to: 76}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  sun-exposure: 6
findings:
  astigmatism: 0.3
  blurred-vision: 0.3
  conjunctival-growth: 0.95
  corneal-clouding: 0.1
  course-days: 0.02
  course-months: 0.92
  course-weeks: 0.06
  diplopia: 0.02
  dry-eyes: 0.4
  eye-foreign-body-sensation: 0.55
  eye-irritation: 0.65
  eye-pain: 0.08
  glare: 0.1
  gradual-onset: 0.65
  incidental-presentation: 0.12
  itchy-eyes: 0.18
  lacrimation: 0.3
  painless-mass: 0.2
  photophobia: 0.1
  progressive-course: 0.33
  red-eye: 0.55
  reduced-visual-acuity: 0.18
  sectoral-eye-redness: 0.4
  short-tear-breakup: 0.18
  slow-growing-mass: 0.3
  unilateral-red-eye: 0.3
