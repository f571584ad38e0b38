# yaml-language-server: $schema=../../schema/disease.json
name: Infantile colic
synonyms: [baby colic, infant colic, excessive crying of infancy]
icd10cm: [R10.83]
prior: 0.00012
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: routine
course: relapsing
risks:
  newborn: 12
  secondhand-smoke: 1.5
findings:
  inconsolable-crying: 0.94
  fussiness: 0.92
  episodic-course: 0.78
  worse-late-in-day: 0.65
  drawing-up-legs: 0.58
  course-weeks: 0.55
  flatulence: 0.48
  fragmented-sleep: 0.42
  symptoms-worse-at-night: 0.35
  symptoms-resolved: 0.35
  course-days: 0.32
  facial-plethora: 0.32
  sudden-onset: 0.32
  spitting-up: 0.27
  high-pitched-cry: 0.22
  abdominal-distension: 0.15
  poor-feeding: 0.1
  course-hours: 0.08
  opisthotonus: 0.08
  constipation: 0.08
  course-months: 0.05
