# yaml-language-server: $schema=../../schema/disease.json
name: Non-REM parasomnia
synonyms: [night terrors, sleep terrors, sleepwalking, somnambulism, confusional arousals]
icd10cm: [F51.3, F51.4]
expected: 0.00002
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.08, 65+: 0.03}
usual_ages: {from: 2, to: 22}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 4
  psychosocial-stress: 1.6
  sleep-deprivation-trigger: 4
findings:
  agitation: 0.35
  bedwetting: 0.1
  confusion: 0.3
  course-months: 0.65
  course-weeks: 0.3
  daytime-sleepiness: 0.12
  episodic-course: 0.75
  fragmented-sleep: 0.3
  inconsolable-crying: 0.35
  lasting-minutes: 0.6
  nightmares: 0.15
  palpitations: 0.15
  partial-arousal-from-sleep: 0.95
  snoring: 0.15
  sweating: 0.35
  symptoms-resolved: 0.35
  symptoms-worse-at-night: 0.6
  tachycardia: 0.15
