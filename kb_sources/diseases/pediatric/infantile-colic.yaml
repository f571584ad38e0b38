# yaml-language-server: $schema=../../schema/disease.json
name: Infantile colic
synonyms: [baby colic, infant colic, excessive crying of infancy, colic]
icd10cm: [R10.83]
expected: 0.00012
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.04, to: 0.3}
urgency: routine
course: relapsing
risks:
  newborn: 12
  secondhand-smoke: 1.5
findings:
  abdominal-distension: 0.15
  abdominal-pain: 0.18
  back-arching-with-feeds: 0.15
  belching: 0.15
  bloating: 0.2
  central-facial-erythema: 0.2
  colicky-pain: 0.2
  constipation: 0.08
  course-days: 0.32
  course-hours: 0.08
  course-months: 0.05
  course-weeks: 0.55
  crying-spells: 0.5
  drawing-up-legs: 0.58
  episodic-course: 0.78
  facial-plethora: 0.32
  flatulence: 0.48
  flushing: 0.18
  fragmented-sleep: 0.42
  fussiness: 0.92
  hiccups: 0.08
  high-pitched-cry: 0.22
  inconsolable-crying: 0.94
  increased-tone: 0.15
  insomnia: 0.12
  lasting-minutes: 0.1
  opisthotonus: 0.08
  poor-feeding: 0.1
  spitting-up: 0.27
  sudden-onset: 0.32
  symptoms-resolved: 0.35
  symptoms-worse-at-night: 0.35
  weight-gain: 0.15
  worse-late-in-day: 0.65
