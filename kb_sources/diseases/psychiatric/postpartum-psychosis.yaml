# yaml-language-server: $schema=../../schema/disease.json
name: Postpartum psychosis
synonyms:
  - puerperal psychosis
  - postnatal psychosis
  - psychosis after childbirth
mondo: MONDO:0018623
icd10cm: [F53.1]
expected: 0.00001
ages: {"<15": 0.005, 15-44: 4, 45-64: 0.02, 65+: 0.001}
usual_ages: {from: 20, to: 40}
sex: female
urgency: emergency
course: acute
risks:
  family-psychiatric-illness: 5
  first-pregnancy: 4
  known-bipolar-or-psychosis: 25
  prior-psychiatric-admission: 10
findings:
  aggression: 0.22
  agitation: 0.62
  anorexia: 0.28
  anxiety: 0.48
  auditory-hallucinations: 0.48
  bizarre-delusions: 0.25
  catatonic-signs: 0.07
  confusion: 0.42
  course-days: 0.62
  course-hours: 0.22
  course-months: 0.01
  course-weeks: 0.15
  crying-spells: 0.28
  decreased-need-for-sleep: 0.4
  delusions: 0.8
  depressed-mood: 0.38
  disorganized-behavior: 0.48
  elevated-mood: 0.32
  emotional-lability: 0.58
  grandiosity: 0.22
  guilt-worthlessness: 0.25
  hallucinations: 0.55
  hypervigilance: 0.2
  increased-energy: 0.25
  insomnia: 0.75
  irritability: 0.48
  lack-of-insight: 0.38
  lactating: 0.4
  mutism: 0.08
  obsessions: 0.12
  persecutory-delusions: 0.52
  personality-change: 0.52
  poor-bonding: 0.42
  poor-concentration: 0.3
  postpartum: 0.95
  pressured-speech: 0.28
  psychosis: 0.85
  racing-thoughts: 0.28
  social-withdrawal: 0.22
  sudden-onset: 0.48
  suicidal-ideation: 0.2
  suicide-attempt: 0.06
  thought-disorder: 0.42
  visual-hallucinations: 0.2
