# yaml-language-server: $schema=../../schema/disease.json
name: Seasonal affective disorder
synonyms: [winter depression, seasonal depression, depression with seasonal pattern]
mondo: MONDO:0000694
icd10cm: [F33.8]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 1.8, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 17, to: 60}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
broader: major-depressive-disorder
risks:
  family-psychiatric-illness: 2
  known-depression: 3
  low-sun-exposure: 4
findings:
  anhedonia: 0.68
  anxiety: 0.3
  apathy: 0.4
  course-days: 0.02
  course-months: 0.56
  course-weeks: 0.42
  crying-spells: 0.22
  daytime-sleepiness: 0.45
  decreased-activity: 0.35
  depressed-mood: 0.92
  episodic-course: 0.55
  fatigue: 0.85
  functional-impairment: 0.45
  gradual-onset: 0.4
  guilt-worthlessness: 0.3
  headache: 0.12
  hopelessness: 0.25
  hyperphagia: 0.12
  hypersomnia: 0.7
  increased-appetite: 0.62
  insomnia: 0.14
  irritability: 0.42
  leg-heaviness: 0.12
  low-libido: 0.3
  poor-concentration: 0.58
  psychomotor-retardation: 0.25
  seasonal-pattern: 0.92
  social-withdrawal: 0.52
  suicidal-ideation: 0.12
  unrefreshing-sleep: 0.35
  weight-gain: 0.55
  worse-in-morning: 0.22
