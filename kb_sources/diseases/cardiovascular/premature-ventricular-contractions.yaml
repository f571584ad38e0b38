# yaml-language-server: $schema=../../schema/disease.json
name: Premature ventricular contractions
synonyms:
  - PVCs
  - ventricular ectopy
  - ventricular premature beats
  - ventricular extrasystoles
  - ventricular bigeminy
icd10cm: [I49.3]
expected: 0.0005
ages: {"<15": 0.15, 15-44: 0.8, 45-64: 1.3, 65+: 1.7}
usual_ages: {from: 20, to: 83}
urgency: routine
course: relapsing
risks:
  alcohol-use: 1.3
  caffeine-use: 2.5
  decongestant-use: 2
  known-anxiety: 1.8
  known-cardiomyopathy: 4
  known-coronary-disease: 2
  pregnancy: 1.5
  psychosocial-stress: 2
  sleep-deprivation-trigger: 2
  smoking: 1.2
  stimulant-use: 2.5
findings:
  abrupt-offset: 0.05
  anxiety: 0.28
  better-with-activity: 0.15
  bradycardia: 0.07
  cannon-waves: 0.1
  chest-pain: 0.18
  chest-tightness: 0.14
  cough: 0.05
  course-days: 0.25
  course-hours: 0.2
  course-months: 0.33
  course-weeks: 0.22
  dilated-left-ventricle: 0.07
  dizziness: 0.22
  dyspnea: 0.18
  ecg-lbbb: 0.12
  ecg-ventricular-ectopy: 0.95
  ecg-wide-complex-tachycardia: 0.06
  ecg-wide-qrs: 0.4
  episodic-course: 0.58
  exercise-intolerance: 0.1
  exertional-dyspnea: 0.12
  fatigue: 0.22
  hypokalemia: 0.09
  hypomagnesemia: 0.08
  incidental-presentation: 0.28
  insomnia: 0.1
  irregular-pulse: 0.62
  lasting-minutes: 0.15
  low-ejection-fraction: 0.1
  palpitations: 0.8
  presyncope: 0.1
  seconds-long-pain: 0.25
  sharp-chest-pain: 0.05
  skipped-beats: 0.72
  sudden-onset: 0.18
  symptoms-resolved: 0.15
  symptoms-worse-at-night: 0.22
  symptoms-worse-lying-down: 0.15
  syncope: 0.02
  throat-tightness: 0.06
  unobstructed-coronaries: 0.5
  worse-late-in-day: 0.08
  worse-with-stress: 0.25
