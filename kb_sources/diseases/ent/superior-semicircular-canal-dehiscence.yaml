# yaml-language-server: $schema=../../schema/disease.json
name: Superior semicircular canal dehiscence
synonyms: [superior canal dehiscence syndrome, SSCD, Minor syndrome]
mondo: MONDO:0018484
icd10cm: [H83.8X]
expected: 0.000002
ages: {"<15": 0.05, 15-44: 0.9, 45-64: 2, 65+: 0.7}
usual_ages: {from: 27, to: 69}
urgency: routine
course: chronic
findings:
  autophony: 0.75
  brief-vertigo: 0.35
  canal-dehiscence-seen: 0.95
  conductive-hearing-loss: 0.55
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  dizziness: 0.75
  ear-fullness: 0.55
  episodic-course: 0.45
  fatigue: 0.1
  gait-disturbance: 0.15
  headache: 0.3
  hyperacusis: 0.55
  low-frequency-hearing-loss: 0.45
  nausea: 0.15
  nystagmus: 0.3
  oscillopsia: 0.3
  poor-concentration: 0.15
  positional-vertigo: 0.1
  pulsatile-tinnitus: 0.45
  sound-induced-vertigo: 0.65
  tinnitus: 0.6
  unilateral-hearing-loss: 0.3
  vertigo: 0.45
