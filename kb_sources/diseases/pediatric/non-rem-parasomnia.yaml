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
  aggression: 0.06
  agitation: 0.35
  anxiety: 0.15
  bedwetting: 0.1
  bruxism: 0.08
  confusion: 0.3
  course-days: 0.05
  course-months: 0.65
  course-weeks: 0.3
  crying-spells: 0.22
  daytime-sleepiness: 0.12
  episodic-course: 0.75
  fatigue: 0.12
  flushing: 0.1
  fragmented-sleep: 0.3
  inconsolable-crying: 0.35
  irritability: 0.1
  lasting-minutes: 0.6
  memory-loss: 0.25
  mydriasis: 0.1
  nightmares: 0.2
  palpitations: 0.15
  partial-arousal-from-sleep: 0.95
  snoring: 0.15
  staring-spells: 0.14
  sudden-onset: 0.25
  sweating: 0.35
  symptoms-resolved: 0.35
  symptoms-since-childhood: 0.2
  symptoms-worse-at-night: 0.6
  tachycardia: 0.15
  tachypnea: 0.14
