# yaml-language-server: $schema=../../schema/disease.json
name: Specific learning disorder
synonyms: [dyslexia, learning disability, dyscalculia, reading disorder]
mondo: MONDO:0016225
icd10cm: [F81]
expected: 0.000008
ages: {"<15": 5.5, 15-44: 0.4, 45-64: 0.02, 65+: 0.005}
usual_ages: {from: 6, to: 16}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
risks:
  family-developmental-disorder: 6
  known-adhd: 5
  premature-birth: 2
findings:
  anxiety: 0.3
  course-months: 0.95
  course-weeks: 0.03
  crying-spells: 0.08
  defiance: 0.12
  depressed-mood: 0.12
  disorganization: 0.22
  executive-dysfunction: 0.14
  eye-strain: 0.08
  functional-impairment: 0.52
  guilt-worthlessness: 0.2
  hand-clumsiness: 0.14
  headache: 0.1
  hyperactivity: 0.12
  irritability: 0.2
  learning-difficulty: 0.95
  memory-loss: 0.16
  poor-concentration: 0.42
  reading-difficulty: 0.85
  recurrent-abdominal-pain: 0.08
  social-withdrawal: 0.12
  speech-delay: 0.25
  symptoms-at-home-and-school: 0.18
  symptoms-since-childhood: 0.58
  word-finding-difficulty: 0.2
