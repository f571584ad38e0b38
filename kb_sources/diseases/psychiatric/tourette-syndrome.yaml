# yaml-language-server: $schema=../../schema/disease.json
name: Tourette syndrome
synonyms:
  - Tourette's syndrome
  - Gilles de la Tourette syndrome
  - Tourette disorder
  - chronic tic disorder
mondo: MONDO:0007661
icd10cm: [F95.2, F95.1]
expected: 0.00002
ages: {"<15": 7, 15-44: 1, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 5, to: 16}
sexes: {male: 3.5, female: 1}
urgency: routine
course: chronic
broader: tic-disorder
risks:
  family-developmental-disorder: 40
  known-adhd: 25
findings:
  aggression: 0.14
  anxiety: 0.28
  blepharospasm: 0.15
  compulsions: 0.32
  cough: 0.1
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  defiance: 0.17
  depressed-mood: 0.14
  echolalia: 0.14
  episodic-course: 0.42
  facial-spasm: 0.35
  functional-impairment: 0.22
  headache: 0.12
  hyperactivity: 0.38
  impulsivity: 0.28
  insomnia: 0.2
  irritability: 0.22
  learning-difficulty: 0.2
  neck-pain: 0.08
  neck-twisting: 0.14
  obsessions: 0.25
  poor-concentration: 0.42
  premonitory-urge: 0.7
  self-harm: 0.08
  social-withdrawal: 0.14
  stereotypies: 0.14
  symptoms-at-home-and-school: 0.32
  symptoms-since-childhood: 0.35
  throat-clearing: 0.48
  tics: 0.95
  vocal-tics: 0.85
  worse-with-stress: 0.6
