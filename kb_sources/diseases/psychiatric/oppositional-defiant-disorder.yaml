# yaml-language-server: $schema=../../schema/disease.json
name: Oppositional defiant disorder
synonyms:
  - oppositional disorder
  - oppositional-defiant behavior disorder
  - defiant disorder
mondo: MONDO:0000495
icd10cm: [F91.3]
expected: 0.00012
ages: {"<15": 8, 15-44: 0.7, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 4, to: 14}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  childhood-adversity: 5
  known-adhd: 25
  psychosocial-stress: 2
findings:
  aggression: 0.25
  agitation: 0.2
  anxiety: 0.14
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  crying-spells: 0.14
  deceitfulness: 0.1
  defiance: 0.95
  depressed-mood: 0.12
  disorganization: 0.17
  emotional-lability: 0.35
  functional-impairment: 0.42
  gradual-onset: 0.25
  guilt-worthlessness: 0.08
  hyperactivity: 0.25
  impulsivity: 0.32
  insomnia: 0.12
  irritability: 0.82
  learning-difficulty: 0.16
  poor-concentration: 0.28
  reading-difficulty: 0.08
  rule-breaking: 0.14
  social-withdrawal: 0.1
  symptoms-at-home-and-school: 0.65
  symptoms-since-childhood: 0.3
  unstable-relationships: 0.15
  worse-with-stress: 0.2
