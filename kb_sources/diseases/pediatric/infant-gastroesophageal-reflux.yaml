# yaml-language-server: $schema=../../schema/disease.json
name: Infant gastroesophageal reflux
synonyms: [infant reflux, reflux in babies, infantile reflux, infant regurgitation, physiological reflux of infancy]
icd10cm: [P78.83]
expected: 0.0002
ages: {"<15": 6, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.04, to: 0.8}
urgency: routine
course: chronic
broader: gastroesophageal-reflux-disease
risks:
  formula-fed: 2
  premature-birth: 2.5
findings:
  acid-regurgitation: 0.15
  back-arching-with-feeds: 0.4
  belching: 0.2
  choking-episode: 0.08
  choking-with-feeds: 0.2
  cough: 0.18
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.25
  course-weeks: 0.62
  crying-spells: 0.25
  drawing-up-legs: 0.12
  drooling: 0.12
  episodic-course: 0.3
  esophageal-ph-abnormal: 0.35
  failure-to-thrive: 0.08
  feeding-intolerance: 0.15
  flatulence: 0.14
  fragmented-sleep: 0.25
  fussiness: 0.55
  gradual-onset: 0.25
  gurgling-in-throat: 0.1
  hiccups: 0.25
  hoarse-cry: 0.04
  hungry-after-vomiting: 0.08
  incidental-presentation: 0.15
  inconsolable-crying: 0.18
  infant-apnea: 0.03
  nasal-congestion: 0.12
  neck-twisting: 0.02
  newborn: 0.22
  poor-feeding: 0.25
  postprandial-vomiting: 0.62
  projectile-vomiting: 0.06
  reflux-worse-lying-down: 0.2
  regurgitation: 0.7
  spitting-up: 0.93
  stridor: 0.03
  symptoms-worse-lying-down: 0.42
  vomiting: 0.68
  wheezing: 0.05
