# yaml-language-server: $schema=../../schema/disease.json
name: Delusional disorder
synonyms:
  - paranoid disorder
  - persistent delusional disorder
  - delusional infestation
  - Othello syndrome
  - erotomania
mondo: MONDO:0004359
icd10cm: [F22]
expected: 0.00015
ages: {"<15": 0.01, 15-44: 0.7, 45-64: 1.6, 65+: 1.4}
usual_ages: {from: 28, to: 75}
urgency: routine
course: chronic
broader: psychotic-disorder
risks:
  antipsychotic-use: 5
  family-psychiatric-illness: 2
  immigrant: 1.8
findings:
  aggression: 0.12
  agitation: 0.22
  anorexia: 0.08
  anxiety: 0.38
  auditory-hallucinations: 0.06
  bizarre-delusions: 0.06
  circumscribed-delusion: 0.78
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.82
  course-weeks: 0.14
  delusions: 0.95
  depressed-mood: 0.22
  excessive-worry: 0.25
  excoriations: 0.1
  feeling-on-edge: 0.2
  formication: 0.14
  functional-impairment: 0.3
  gradual-onset: 0.38
  grandiosity: 0.08
  hallucinations: 0.17
  health-anxiety: 0.12
  hypervigilance: 0.25
  insomnia: 0.28
  irritability: 0.32
  lack-of-insight: 0.68
  legal-problems: 0.1
  obsessions: 0.12
  persecutory-delusions: 0.58
  personality-change: 0.18
  poor-concentration: 0.12
  preserved-functioning: 0.62
  pruritus: 0.12
  psychosocial-stress: 0.25
  seeks-procedures: 0.1
  skin-erosions: 0.06
  social-withdrawal: 0.25
  suicidal-ideation: 0.08
  unexplained-symptoms: 0.1
  unstable-relationships: 0.15
  weight-loss: 0.06
