# yaml-language-server: $schema=../../schema/disease.json
name: Body dysmorphic disorder
synonyms: [dysmorphophobia, body dysmorphia, muscle dysmorphia]
mondo: MONDO:0000690
icd10cm: [F45.22]
expected: 0.000008
ages: {"<15": 0.5, 15-44: 2.1, 45-64: 0.4, 65+: 0.08}
usual_ages: {from: 13, to: 45}
urgency: routine
course: chronic
risks:
  androgen-use: 3
  childhood-adversity: 2.5
  known-anxiety: 2.5
  known-depression: 2.5
findings:
  anhedonia: 0.22
  anxiety: 0.65
  body-image-distortion: 0.72
  circumscribed-delusion: 0.2
  compulsions: 0.68
  compulsive-exercise: 0.12
  course-months: 0.95
  course-weeks: 0.04
  depressed-mood: 0.58
  excessive-worry: 0.45
  excoriations: 0.2
  functional-impairment: 0.62
  gradual-onset: 0.45
  guilt-worthlessness: 0.42
  hair-pulling: 0.07
  hopelessness: 0.22
  insomnia: 0.22
  lack-of-insight: 0.42
  obsessions: 0.58
  panic-attacks: 0.14
  poor-concentration: 0.25
  preoccupation-with-appearance: 0.95
  seeks-procedures: 0.38
  social-fear: 0.48
  social-withdrawal: 0.62
  suicidal-ideation: 0.32
  suicide-attempt: 0.1
