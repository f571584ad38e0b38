# yaml-language-server: $schema=../../schema/disease.json
name: Nocturnal leg cramps
synonyms: [muscle cramps, leg cramps, night cramps, charley horse, nighttime leg cramps]
icd10cm: [R25.2, G47.62]
prior: 0.00006  # its codes mostly count patients of other entries
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.3, 65+: 2.2}
usual_ages: {from: 24, to: 86}
urgency: routine
course: relapsing
risks:
  diuretic-use: 2
  known-cirrhosis: 3
  on-dialysis: 4
  pregnancy: 3
  statin-use: 1.3
  strenuous-exercise: 1.6
findings:
  abrupt-offset: 0.15
  better-with-activity: 0.32
  calf-pain: 0.8
  calf-tenderness: 0.18
  course-days: 0.1
  course-months: 0.65
  course-weeks: 0.25
  daytime-sleepiness: 0.12
  episodic-course: 0.78
  fasciculations: 0.05
  fatigue: 0.15
  foot-pain: 0.3
  fragmented-sleep: 0.45
  insomnia: 0.5
  lasting-minutes: 0.62
  leg-pain: 0.88
  muscle-cramps: 0.95
  muscle-tenderness: 0.2
  muscle-tension: 0.2
  myalgia: 0.25
  pain-waking-at-night: 0.68
  posterior-thigh-pain: 0.1
  seconds-long-pain: 0.18
  severe-pain: 0.28
  sudden-onset: 0.52
  symptoms-resolved: 0.4
  symptoms-worse-at-night: 0.82
  unrefreshing-sleep: 0.12
