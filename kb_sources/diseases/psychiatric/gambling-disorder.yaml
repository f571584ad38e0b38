# yaml-language-server: $schema=../../schema/disease.json
name: Gambling disorder
synonyms: [pathological gambling, gambling addiction, compulsive gambling]
mondo: MONDO:0011662
icd10cm: [F63.0]
expected: 0.000005
ages: {"<15": 0.03, 15-44: 1.7, 45-64: 1, 65+: 0.3}
usual_ages: {from: 19, to: 64}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
risks:
  dopaminergic-drug-use: 8
  family-substance-use: 2
  heavy-alcohol-use: 3
  known-adhd: 2.5
findings:
  agitation: 0.25
  anxiety: 0.48
  course-months: 0.95
  course-weeks: 0.04
  deceitfulness: 0.62
  depressed-mood: 0.52
  excessive-worry: 0.3
  functional-impairment: 0.62
  guilt-worthlessness: 0.52
  headache: 0.12
  hopelessness: 0.28
  impulsivity: 0.58
  insomnia: 0.38
  irritability: 0.45
  legal-problems: 0.22
  loss-of-control-of-use: 0.3
  poor-concentration: 0.28
  problem-gambling: 0.95
  progressive-course: 0.35
  psychosocial-stress: 0.68
  reckless-behavior: 0.38
  social-withdrawal: 0.25
  substance-craving: 0.15
  suicidal-ideation: 0.22
  suicide-attempt: 0.08
  unstable-relationships: 0.28
  worse-with-stress: 0.3
