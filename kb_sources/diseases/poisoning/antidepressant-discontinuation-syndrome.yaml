# yaml-language-server: $schema=../../schema/disease.json
name: Antidepressant discontinuation syndrome
synonyms: [SSRI discontinuation syndrome, antidepressant withdrawal, SSRI withdrawal]
icd10cm: [T43.205]
expected: 0.00002
ages: {"<15": 0.05, 15-44: 1.6, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 18, to: 68}
sexes: {male: 1, female: 2}
urgency: routine
course: acute
risks:
  known-anxiety: 4
  known-depression: 5
  medication-nonadherence: 6
findings:
  agitation: 0.22
  anorexia: 0.14
  anxiety: 0.52
  ataxia: 0.08
  blurred-vision: 0.1
  chills: 0.14
  confusion: 0.1
  course-days: 0.7
  course-hours: 0.22
  course-weeks: 0.08
  crying-spells: 0.25
  depressed-mood: 0.28
  derealization: 0.12
  diarrhea: 0.14
  dizziness: 0.75
  electric-shock-sensations: 0.52
  emotional-lability: 0.38
  fatigue: 0.42
  flu-like-illness: 0.3
  gait-disturbance: 0.14
  headache: 0.42
  insomnia: 0.45
  irritability: 0.52
  lethargy: 0.14
  malaise: 0.3
  myalgia: 0.18
  nausea: 0.52
  nightmares: 0.32
  palpitations: 0.12
  panic-attacks: 0.08
  paresthesia: 0.35
  poor-concentration: 0.25
  ssri-use: 0.75
  stopped-antidepressant: 0.92
  sudden-onset: 0.3
  suicidal-ideation: 0.05
  sweating: 0.28
  tinnitus: 0.07
  tremor: 0.18
  vertigo: 0.22
  vomiting: 0.12
