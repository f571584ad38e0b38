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
  back-arching-with-feeds: 0.4
  choking-with-feeds: 0.2
  cough: 0.18
  course-days: 0.12
  course-months: 0.25
  course-weeks: 0.62
  failure-to-thrive: 0.08
  fragmented-sleep: 0.25
  fussiness: 0.55
  hiccups: 0.25
  inconsolable-crying: 0.18
  poor-feeding: 0.25
  postprandial-vomiting: 0.62
  regurgitation: 0.7
  spitting-up: 0.93
  symptoms-worse-lying-down: 0.42
  wheezing: 0.05
