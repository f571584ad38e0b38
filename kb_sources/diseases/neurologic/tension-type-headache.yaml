# yaml-language-server: $schema=../../schema/disease.json
name: Tension-type headache
synonyms: [muscle contraction headache, stress headache, tension headache]
icd10cm: [G44.2]
icd9cm: ["307.81", "339.1"]
urgency: routine
course: relapsing
risks:
  caffeine-use: 1.5
  known-anxiety: 2
  known-depression: 1.6
  psychosocial-stress: 4
  sedentary: 1.3
findings:
  acetaminophen-use: 0.5
  anxiety: 0.2
  band-like-headache: 0.8
  bilateral-headache: 0.8
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.2
  depressed-mood: 0.2
  episodic-course: 0.5
  fatigue: 0.2
  frontal-headache: 0.5
  gradual-onset: 0.5
  headache: 0.985
  insomnia: 0.2
  irritability: 0.025
  lasting-minutes: 0.025
  muscle-tenderness: 0.025
  muscle-tension: 0.2
  nausea: 0.025
  neck-pain: 0.5
  neck-stiffness: 0.025
  nsaid-response: 0.5
  nsaid-use: 0.5
  occipital-headache: 0.2
  pericranial-tenderness: 0.5
  phonophobia: 0.025
  photophobia: 0.025
  poor-concentration: 0.025
  recurrent-headache: 0.8
  relief-with-rest: 0.2
  scalp-tenderness: 0.025
  shoulder-pain: 0.2
  stress-headache: 0.5
  symptoms-resolved: 0.025
  temporal-headache: 0.2
  tender-points: 0.025
  worse-late-in-day: 0.2
