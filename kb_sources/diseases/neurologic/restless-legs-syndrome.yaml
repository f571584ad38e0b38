# yaml-language-server: $schema=../../schema/disease.json
name: Restless legs syndrome
synonyms:
  - RLS
  - Willis-Ekbom disease
  - restless leg syndrome
mondo: MONDO:0005391
icd10cm: [G25.81]
expected: 0.00006
ages: {"<15": 0.15, 15-44: 0.8, 45-64: 1.4, 65+: 1.6}
usual_ages: {from: 22, to: 80}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  caffeine-use: 2
  dopaminergic-drug-use: 15
  family-similar-illness: 12
  known-anemia: 3
  known-kidney-disease: 2
  known-neuropathy: 2.5
  on-dialysis: 6
  pregnancy: 3
  ssri-use: 1.8
findings:
  akathisia: 0.3
  anemia: 0.14
  anxiety: 0.25
  better-with-activity: 0.78
  burning-pain: 0.14
  calf-pain: 0.17
  course-days: 0.03
  course-months: 0.83
  course-weeks: 0.14
  daytime-sleepiness: 0.35
  depressed-mood: 0.14
  episodic-course: 0.3
  fatigue: 0.45
  formication: 0.4
  fragmented-sleep: 0.35
  functional-impairment: 0.15
  generalized-weakness: 0.2
  gradual-onset: 0.45
  headache: 0.14
  insomnia: 0.78
  irritability: 0.14
  leg-pain: 0.32
  low-ferritin: 0.32
  low-serum-iron: 0.22
  low-transferrin-saturation: 0.22
  malaise: 0.16
  microcytosis: 0.08
  muscle-cramps: 0.17
  paresthesia: 0.38
  periodic-limb-movements: 0.58
  poor-concentration: 0.15
  pruritus: 0.1
  restless-legs: 0.95
  sleep-onset-insomnia: 0.52
  symptoms-worse-at-night: 0.8
  unrefreshing-sleep: 0.28
  worse-late-in-day: 0.52
