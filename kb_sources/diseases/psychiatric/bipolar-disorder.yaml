# yaml-language-server: $schema=../../schema/disease.json
name: Bipolar disorder
synonyms:
  - manic depression
  - bipolar I disorder
  - bipolar II disorder
  - manic episode
  - bipolar affective disorder
  - acute mania
  - mania
  - hypomania
  - bipolar
mondo: MONDO:0004985
icd10cm: [F31, F30]
expected: 0.0018
ages: {"<15": 0.12, 15-44: 1.8, 45-64: 1.1, 65+: 0.35}
usual_ages: {from: 16, to: 57}
urgency: urgent
course: relapsing
risks:
  antipsychotic-use: 5
  cannabis-use: 2
  family-psychiatric-illness: 7
  known-bipolar-or-psychosis: 30
  known-depression: 4
  lithium-use: 40
  medication-nonadherence: 4
  postpartum: 2
  prior-psychiatric-admission: 15
  psychosocial-stress: 2.5
  ssri-use: 2
  valproate-use: 5
findings:
  aggression: 0.2
  agitation: 0.52
  anhedonia: 0.22
  anorexia: 0.16
  anxiety: 0.3
  auditory-hallucinations: 0.15
  catatonic-signs: 0.03
  course-days: 0.4
  course-hours: 0.04
  course-months: 0.2
  course-weeks: 0.36
  crying-spells: 0.14
  decreased-need-for-sleep: 0.68
  delusions: 0.35
  depressed-mood: 0.42
  disorganization: 0.2
  disorganized-behavior: 0.16
  elevated-mood: 0.68
  emotional-lability: 0.52
  episodic-course: 0.4
  fatigue: 0.2
  functional-impairment: 0.45
  grandiosity: 0.55
  guilt-worthlessness: 0.15
  hallucinations: 0.2
  high-risk-sex: 0.14
  hopelessness: 0.18
  hyperactivity: 0.22
  hypersomnia: 0.12
  impulsivity: 0.38
  increased-energy: 0.62
  insomnia: 0.58
  irritability: 0.62
  lack-of-insight: 0.35
  legal-problems: 0.1
  low-libido: 0.08
  persecutory-delusions: 0.18
  personality-change: 0.32
  poor-concentration: 0.52
  positive-drug-screen: 0.17
  pressured-speech: 0.65
  psychomotor-retardation: 0.1
  psychosis: 0.4
  racing-thoughts: 0.62
  reckless-behavior: 0.52
  self-harm: 0.08
  social-withdrawal: 0.15
  suicidal-ideation: 0.28
  suicide-attempt: 0.14
  tachycardia: {rate: 0.301, source: NHAMCS 2016-2021 without 2019, n: 194}  # written as 0.14
  thought-disorder: 0.22
  weight-gain: 0.08
  weight-loss: 0.1
