# yaml-language-server: $schema=../../schema/disease.json
name: Schizoaffective disorder
synonyms:
  - schizoaffective psychosis
  - schizoaffective disorder bipolar type
  - schizoaffective disorder depressive type
mondo: MONDO:0005487
icd10cm: [F25]
expected: 0.0006
ages: {"<15": 0.03, 15-44: 1.7, 45-64: 1.3, 65+: 0.3}
usual_ages: {from: 19, to: 56}
urgency: urgent
course: chronic
broader: psychotic-disorder
risks:
  antipsychotic-use: 20
  family-psychiatric-illness: 5
  homeless-or-prison: 4
  known-bipolar-or-psychosis: 35
  lithium-use: 15
  medication-nonadherence: 6
  prior-psychiatric-admission: 35
  valproate-use: 5
findings:
  aggression: 0.17
  agitation: 0.35
  anhedonia: 0.4
  anorexia: 0.2
  anxiety: 0.28
  apathy: 0.28
  auditory-hallucinations: 0.75
  bizarre-delusions: 0.22
  catatonic-signs: 0.04
  course-days: 0.14
  course-hours: 0.03
  course-months: 0.58
  course-weeks: 0.25
  crying-spells: 0.17
  decreased-need-for-sleep: 0.28
  delusions: 0.78
  depressed-mood: 0.65
  disorganized-behavior: 0.32
  elevated-mood: 0.35
  emotional-lability: 0.3
  episodic-course: 0.25
  fatigue: 0.25
  flat-affect: 0.35
  functional-impairment: 0.55
  grandiosity: 0.3
  guilt-worthlessness: 0.3
  hopelessness: 0.25
  hypersomnia: 0.12
  impulsivity: 0.2
  increased-energy: 0.25
  insomnia: 0.5
  irritability: 0.35
  lack-of-insight: 0.38
  loss-of-independence: 0.25
  negative-symptoms: 0.28
  persecutory-delusions: 0.58
  poor-concentration: 0.35
  pressured-speech: 0.28
  psychomotor-retardation: 0.2
  psychosis: 0.85
  psychosis-without-mood-episode: 0.62
  racing-thoughts: 0.25
  self-harm: 0.1
  social-withdrawal: 0.42
  suicidal-ideation: 0.42
  suicide-attempt: 0.18
  thought-disorder: 0.42
  visual-hallucinations: 0.17
  weight-loss: 0.1
