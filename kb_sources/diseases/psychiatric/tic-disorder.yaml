# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Tic disorder
synonyms: [provisional tic disorder, transient tic disorder, chronic motor tic disorder]
mondo: MONDO:0002420
icd10cm: [F95.0, F95.1, F95.9]
expected: 0.000005
ages: {"<15": 3.4, 15-44: 0.49, 45-64: 0.049, 65+: 0.0099}
usual_ages: {from: 5, to: 16}
sexes: {male: 1.6, female: 0.44}
urgency: routine
course: chronic
risks:
  family-developmental-disorder: 12
  known-adhd: 10
findings:
  anxiety: 0.28
  blepharospasm: 0.3
  compulsions: 0.14
  cough: 0.1
  course-days: 0.05
  course-months: 0.6
  course-weeks: 0.35
  defiance: 0.1
  depressed-mood: 0.14
  episodic-course: 0.42
  facial-spasm: 0.35
  functional-impairment: 0.22
  headache: 0.12
  hyperactivity: 0.22
  impulsivity: 0.16
  insomnia: 0.2
  irritability: 0.22
  learning-difficulty: 0.1
  neck-pain: 0.08
  neck-twisting: 0.14
  obsessions: 0.12
  poor-concentration: 0.25
  premonitory-urge: 0.55
  social-withdrawal: 0.14
  stereotypies: 0.14
  symptoms-at-home-and-school: 0.18
  symptoms-since-childhood: 0.35
  throat-clearing: 0.2
  tics: 0.95
  vocal-tics: 0.15
  worse-with-stress: 0.6
