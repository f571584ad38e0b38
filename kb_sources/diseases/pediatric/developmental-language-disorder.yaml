# yaml-language-server: $schema=../../schema/disease.json
name: Developmental language disorder
synonyms: [speech delay, language delay, specific language impairment, expressive language disorder]
mondo: MONDO:0000724
icd10cm: [F80.1, F80.2, F80.9]
expected: 0.000015
ages: {"<15": 6, 15-44: 0.03, 45-64: 0.002, 65+: 0.001}
usual_ages: {from: 1.7, to: 6.5}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
risks:
  family-developmental-disorder: 5
  premature-birth: 2
  recurrent-ear-infections: 1.6
findings:
  aggression: 0.1
  anxiety: 0.1
  course-months: 0.95
  course-weeks: 0.03
  defiance: 0.25
  developmental-delay: 0.4
  dysarthria: 0.28
  functional-impairment: 0.2
  fussiness: 0.08
  gradual-onset: 0.2
  hand-clumsiness: 0.12
  hyperactivity: 0.12
  incidental-presentation: 0.2
  irritability: 0.18
  learning-difficulty: 0.25
  motor-delay: 0.08
  poor-concentration: 0.18
  reading-difficulty: 0.22
  social-communication-deficit: 0.1
  social-withdrawal: 0.15
  speech-delay: 0.95
  symptoms-at-home-and-school: 0.25
  symptoms-since-childhood: 0.42
  word-finding-difficulty: 0.35
