# yaml-language-server: $schema=../../schema/disease.json
name: Conduct disorder
synonyms:
  - childhood conduct disorder
  - adolescent conduct disorder
  - dissocial conduct disorder
mondo: MONDO:0005352
icd10cm: [F91.1, F91.2, F91.9]
expected: 0.0002
ages: {"<15": 6, 15-44: 1.3, 45-64: 0.01, 65+: 0.003}
usual_ages: {from: 7, to: 17}
sexes: {male: 2.7, female: 1}
urgency: routine
course: chronic
risks:
  cannabis-use: 3
  childhood-adversity: 12
  family-substance-use: 4
  known-adhd: 15
findings:
  aggression: 0.82
  agitation: 0.2
  alcohol-use: 0.25
  anxiety: 0.12
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.92
  course-weeks: 0.05
  deceitfulness: 0.62
  defiance: 0.68
  depressed-mood: 0.14
  disorganization: 0.18
  emotional-lability: 0.22
  functional-impairment: 0.62
  gradual-onset: 0.3
  guilt-worthlessness: 0.06
  high-risk-sex: 0.14
  hyperactivity: 0.22
  illicit-drug-use: 0.2
  impulsivity: 0.5
  insomnia: 0.12
  irritability: 0.52
  lack-of-insight: 0.2
  lack-of-remorse: 0.5
  learning-difficulty: 0.22
  legal-problems: 0.45
  loss-of-empathy: 0.22
  poor-concentration: 0.25
  positive-drug-screen: 0.14
  reading-difficulty: 0.12
  reckless-behavior: 0.32
  rule-breaking: 0.9
  self-harm: 0.1
  smoking: 0.25
  suicidal-ideation: 0.1
  symptoms-at-home-and-school: 0.62
  symptoms-since-childhood: 0.35
  unstable-relationships: 0.22
  worse-with-stress: 0.12
