# yaml-language-server: $schema=../../schema/disease.json
name: REM sleep behavior disorder
synonyms: [RBD, rapid eye movement sleep behavior disorder, REM parasomnia]
mondo: MONDO:0005937
icd10cm: [G47.52]
expected: 0.000006
ages: {"<15": 0.02, 15-44: 0.15, 45-64: 1.2, 65+: 3}
usual_ages: {from: 45, to: 82}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
risks:
  known-parkinson-disease: 25
  ssri-use: 3
findings:
  abnormal-sleep-study: 0.55
  abrasions: 0.08
  aggression: 0.15
  anosmia: 0.35
  anxiety: 0.15
  bruising: 0.15
  constipation: 0.3
  course-months: 0.95
  course-weeks: 0.04
  daytime-sleepiness: 0.22
  depressed-mood: 0.15
  dream-enactment: 0.95
  episodic-course: 0.5
  erectile-dysfunction: 0.18
  fall: 0.15
  fatigue: 0.18
  fragmented-sleep: 0.45
  gradual-onset: 0.45
  head-trauma: 0.06
  insomnia: 0.48
  memory-loss: 0.12
  nightmares: 0.7
  orthostatic-intolerance: 0.12
  partial-arousal-from-sleep: 0.35
  periodic-limb-movements: 0.3
  snoring: 0.2
  symptoms-worse-at-night: 0.45
  unrefreshing-sleep: 0.15
