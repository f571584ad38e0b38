# yaml-language-server: $schema=../../schema/disease.json
name: Premature atrial contractions
synonyms: [atrial ectopic beats, atrial premature beats, supraventricular ectopy, atrial ectopy]
icd10cm: [I49.1]
expected: 0.00006
ages: {"<15": 0.15, 15-44: 0.9, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 20, to: 84}
urgency: routine
course: relapsing
risks:
  alcohol-use: 1.3
  caffeine-use: 2
  known-hypertension: 1.3
  psychosocial-stress: 1.6
findings:
  anxiety: 0.28
  better-with-activity: 0.1
  chest-pain: 0.1
  chest-tightness: 0.1
  course-days: 0.2
  course-hours: 0.08
  course-months: 0.42
  course-weeks: 0.3
  dizziness: 0.12
  dyspnea: 0.08
  ecg-atrial-ectopy: 0.92
  episodic-course: 0.6
  fatigue: 0.12
  incidental-presentation: 0.22
  insomnia: 0.08
  irregular-pulse: 0.55
  left-atrial-enlargement: 0.12
  palpitations: 0.8
  presyncope: 0.04
  seconds-long-pain: 0.22
  skipped-beats: 0.7
  symptoms-resolved: 0.15
  symptoms-worse-at-night: 0.2
  symptoms-worse-lying-down: 0.14
  worse-with-stress: 0.25
