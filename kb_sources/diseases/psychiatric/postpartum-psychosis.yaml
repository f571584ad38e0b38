# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum psychosis
synonyms:
  - puerperal psychosis
  - postnatal psychosis
  - psychosis after childbirth
mondo: MONDO:0018623
icd10cm: [F53.1]
prior: 0.00001
ages: {"<15": 0.005, 15-44: 4, 45-64: 0.02, 65+: 0.001}
sex: female
urgency: emergency
course: acute
risks:
  family-psychiatric-illness: 5
  first-pregnancy: 4
  known-bipolar-or-psychosis: 25
  prior-psychiatric-admission: 10
findings:
  agitation: 0.62
  anxiety: 0.48
  auditory-hallucinations: 0.48
  catatonic-signs: 0.07
  confusion: 0.42
  course-days: 0.62
  course-hours: 0.22
  course-months: 0.01
  course-weeks: 0.15
  decreased-need-for-sleep: 0.4
  delusions: 0.8
  depressed-mood: 0.38
  disorganized-behavior: 0.48
  elevated-mood: 0.32
  emotional-lability: 0.58
  grandiosity: 0.22
  hallucinations: 0.55
  insomnia: 0.75
  irritability: 0.48
  lack-of-insight: 0.38
  persecutory-delusions: 0.52
  personality-change: 0.52
  poor-bonding: 0.42
  postpartum: 0.95
  pressured-speech: 0.28
  psychosis: 0.85
  racing-thoughts: 0.28
  sudden-onset: 0.48
  suicidal-ideation: 0.2
  thought-disorder: 0.42
