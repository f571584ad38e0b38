# yaml-language-server: $schema=../../schema/disease.json
name: Antisocial personality disorder
synonyms:
  - sociopathy
  - psychopathy
  - dissocial personality disorder
  - ASPD
mondo: MONDO:0001164
icd10cm: [F60.2]
expected: 0.00004
ages: {"<15": 0.005, 15-44: 2.5, 45-64: 0.8, 65+: 0.08}
usual_ages: {from: 18, to: 48}
sexes: {male: 4, female: 1}
urgency: routine
course: chronic
risks:
  childhood-adversity: 12
  family-substance-use: 4
  heavy-alcohol-use: 5
  homeless-or-prison: 15
  illicit-drug-use: 8
  known-adhd: 4
findings:
  aggression: 0.72
  agitation: 0.2
  assault: 0.14
  course-days: 0.01
  course-hours: 0.01
  course-months: 0.95
  course-weeks: 0.02
  deceitfulness: 0.72
  defiance: 0.28
  depressed-mood: 0.17
  emotional-lability: 0.17
  feigned-illness: 0.08
  functional-impairment: 0.48
  grandiosity: 0.15
  high-risk-sex: 0.25
  impulsivity: 0.65
  irritability: 0.52
  lack-of-insight: 0.3
  lack-of-remorse: 0.8
  legal-problems: 0.82
  loss-of-empathy: 0.38
  positive-drug-screen: 0.3
  reckless-behavior: 0.55
  rule-breaking: 0.75
  self-harm: 0.1
  suicide-attempt: 0.12
  symptoms-at-home-and-school: 0.35
  symptoms-since-childhood: 0.58
  unstable-relationships: 0.35
