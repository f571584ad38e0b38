# yaml-language-server: $schema=../../schema/disease.json
name: Schizophrenia
synonyms:
  - paranoid schizophrenia
  - schizophrenic disorder
  - schizophreniform disorder
  - chronic schizophrenia
  - disorganized schizophrenia
mondo: MONDO:0005090
icd10cm: [F20]
expected: 0.0018
ages: {"<15": 0.03, 15-44: 1.9, 45-64: 1.1, 65+: 0.3}
usual_ages: {from: 17, to: 52}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
broader: psychotic-disorder
causes:
  catatonia: 0.03
risks:
  antipsychotic-use: 20
  cannabis-use: 3
  family-psychiatric-illness: 5
  homeless-or-prison: 6
  known-bipolar-or-psychosis: 35
  medication-nonadherence: 6
  prior-psychiatric-admission: 30
  smoking: 2
findings:
  aggression: 0.18
  agitation: 0.35
  anhedonia: 0.25
  anorexia: 0.14
  anxiety: 0.28
  apathy: 0.42
  auditory-hallucinations: 0.75
  bizarre-delusions: 0.42
  catatonic-signs: 0.05
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.17
  delusions: 0.85
  depressed-mood: 0.2
  disorganized-behavior: 0.48
  echolalia: 0.04
  emotional-lability: 0.14
  executive-dysfunction: 0.25
  fatigue: 0.14
  flat-affect: 0.6
  functional-impairment: 0.68
  gradual-onset: 0.4
  grandiosity: 0.14
  hallucinations: 0.8
  hypervigilance: 0.18
  impulsivity: 0.12
  insomnia: 0.4
  irritability: 0.22
  lack-of-insight: 0.58
  legal-problems: 0.12
  loss-of-independence: 0.45
  memory-loss: 0.14
  mutism: 0.05
  negative-symptoms: 0.52
  persecutory-delusions: 0.7
  personality-change: 0.48
  polydipsia: 0.06
  poor-concentration: 0.35
  poor-diet: 0.14
  positive-drug-screen: 0.17
  progressive-course: 0.25
  psychomotor-retardation: 0.16
  psychosis: 0.88
  psychosis-without-mood-episode: 0.4
  self-harm: 0.07
  social-withdrawal: 0.65
  stereotypies: 0.08
  suicidal-ideation: 0.2
  suicide-attempt: 0.1
  thought-disorder: 0.55
  ventriculomegaly: 0.08
  visual-hallucinations: 0.16
  weight-loss: 0.1
