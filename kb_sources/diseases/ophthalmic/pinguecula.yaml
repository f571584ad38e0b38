# yaml-language-server: $schema=../../schema/disease.json
name: Pinguecula
synonyms: [pingueculitis, pingueculae]
mondo: MONDO:0001179
icd10cm: [H11.15]
expected: 0.00001
ages: {"<15": 0.02, 15-44: 0.7, 45-64: 1.6, 65+: 1.4}
usual_ages: {from: 28, to: 78}
urgency: routine
course: chronic
risks:
  dust-fume-exposure: 2
  outdoor-exposure: 2
  sun-exposure: 3
findings:
  burning-pain: 0.1
  conjunctival-growth: 0.93
  course-days: 0.07
  course-months: 0.78
  course-weeks: 0.15
  dry-eyes: 0.35
  episodic-course: 0.2
  eye-foreign-body-sensation: 0.4
  eye-irritation: 0.42
  eye-pain: 0.06
  gradual-onset: 0.55
  incidental-presentation: 0.35
  itchy-eyes: 0.15
  lacrimation: 0.14
  painless-mass: 0.25
  red-eye: 0.42
  sectoral-eye-redness: 0.35
  short-tear-breakup: 0.25
  slow-growing-mass: 0.2
  unilateral-red-eye: 0.22
  yellow-conjunctival-spot: 0.8
