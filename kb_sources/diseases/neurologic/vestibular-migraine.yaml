# yaml-language-server: $schema=../../schema/disease.json
name: Vestibular migraine
synonyms: [migrainous vertigo, migraine-associated vertigo, migraine-related dizziness]
icd10cm: [G43.8]
expected: 0.00006
ages: {"<15": 0.4, 15-44: 1.5, 45-64: 1.3, 65+: 0.3}
usual_ages: {from: 17, to: 65}
sexes: {male: 1, female: 4}
urgency: routine
course: relapsing
broader: migraine
findings:
  anorexia: 0.35
  anxiety: 0.2
  blurred-vision: 0.15
  course-days: 0.15
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.15
  dizziness: 0.85
  ear-fullness: 0.2
  episodic-course: 0.92
  family-migraine: 0.4
  fatigue: 0.3
  gait-disturbance: 0.4
  headache: 0.7
  headache-triggers: 0.55
  known-migraine: 0.8
  lasting-minutes: 0.3
  nausea: 0.7
  nystagmus: 0.2
  phonophobia: 0.55
  photophobia: 0.7
  poor-concentration: 0.2
  positional-vertigo: 0.3
  prolonged-vertigo: 0.55
  recurrent-headache: 0.6
  symptoms-in-moving-vehicle: 0.45
  throbbing-headache: 0.4
  tinnitus: 0.2
  unilateral-headache: 0.3
  vertigo: 0.92
  visual-aura: 0.3
  visually-induced-dizziness: 0.4
  vomiting: 0.3
  worse-with-stress: 0.35
