# yaml-language-server: $schema=../../schema/disease.json
name: Tension-type headache
synonyms: [chronic tension-type headache, muscle contraction headache, stress headache, tension headache]
icd10cm: [G44.2]
icd9cm: ["307.81", "339.1"]
expected: 0.003
ages: {"<15": 0.5, 15-44: 1.5, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 12, to: 66}
sexes: {male: 1, female: 1.4}
urgency: routine
course: relapsing
causes:
  medication-overuse-headache: 0.04
risks:
  caffeine-use: 1.5
  known-anxiety: 2
  known-depression: 1.6
  prolonged-screen-use: 2
  psychosocial-stress: 4
  sedentary: 1.3
  sleep-deprivation-trigger: 3
  work-exhaustion: 2.5
findings:
  acetaminophen-use: 0.42
  anxiety: 0.17
  band-like-headache: 0.66
  bilateral-headache: 0.82
  bruxism: 0.1
  course-days: 0.24
  course-hours: 0.2
  course-months: 0.38
  course-weeks: 0.18
  daily-headache: 0.18
  depressed-mood: 0.17
  episodic-course: 0.42
  eye-strain: 0.12
  fatigue: 0.28
  frontal-headache: 0.42
  gradual-onset: 0.42
  headache: 0.95
  insomnia: 0.17
  irritability: 0.14
  lasting-minutes: 0.03
  muscle-tenderness: 0.18
  muscle-tension: 0.28
  nausea: 0.07
  neck-muscle-tenderness: 0.38
  neck-pain: 0.42
  neck-stiffness: 0.14
  nsaid-response: 0.42
  nsaid-use: 0.42
  occipital-headache: 0.17
  pericranial-tenderness: 0.42
  phonophobia: 0.08
  photophobia: 0.08
  poor-concentration: 0.14
  recurrent-headache: 0.66
  relief-with-rest: 0.17
  scalp-tenderness: 0.15
  shoulder-pain: 0.17
  stress-headache: 0.42
  symptoms-resolved: 0.1
  temporal-headache: 0.17
  tender-points: 0.03
  throbbing-headache: 0.1
  unilateral-headache: 0.1
  worse-late-in-day: 0.3
  worse-with-stress: 0.55
  dizziness: {rate: 0.155, source: NHAMCS 2016-2021 without 2019, n: 68}  # added by counting
  visual-disturbance: {rate: 0.0839, source: NHAMCS 2016-2021 without 2019, n: 68}  # added by counting
