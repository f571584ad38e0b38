# yaml-language-server: $schema=../../schema/disease.json
name: Alcohol intoxication
synonyms:
  - alcohol poisoning
  - drunkenness
  - acute ethanol intoxication
  - ethanol poisoning
  - acute alcohol intoxication
icd10cm: [F10.12, F10.22, F10.92, T51.0]
expected: 0.006
ages: {"<15": 0.06, 15-44: 1.6, 45-64: 1.5, 65+: 0.3}
usual_ages: {from: 16, to: 64}
sexes: {male: 2.3, female: 1}
urgency: urgent
course: acute
risks:
  heavy-alcohol-use: 12
  homeless-or-prison: 8
  illicit-drug-use: 3
  known-depression: 2
  smoking: 2
findings:
  abdominal-pain: 0.1
  abrasions: 0.14
  aggression: 0.14
  agitation: 0.24
  alcohol-binge: 0.82
  alcohol-blackouts: 0.24
  alcohol-use: 0.95
  altered-mental-status: 0.72
  ataxia: 0.58
  bilateral-red-eyes: 0.24
  bradypnea: 0.06
  coma: 0.09
  confusion: 0.45
  course-days: 0.04
  course-hours: 0.95
  dehydration: 0.17
  depressed-mood: 0.17
  dizziness: 0.24
  dysarthria: 0.68
  emotional-lability: 0.24
  fall: 0.22
  flushing: 0.22
  gait-disturbance: 0.58
  head-trauma: 0.14
  headache: 0.14
  high-anion-gap: 0.17
  high-ast-alt-ratio: 0.2
  high-ethanol-level: 0.95
  high-ggt: 0.38
  high-lactate: 0.27
  high-osmolar-gap: 0.55
  high-transaminases: 0.27
  hypoglycemia: 0.05
  hypokalemia: 0.14
  hypomagnesemia: 0.14
  hyporeflexia: 0.12
  hypotension: 0.1
  hypothermia: 0.06
  hypoxemia: 0.06
  impulsivity: 0.12
  intoxicated-appearance: 0.85
  lethargy: 0.52
  macrocytosis: 0.17
  memory-loss: 0.2
  nausea: 0.42
  nystagmus: 0.35
  positive-drug-screen: 0.15
  scalp-wound: 0.08
  sluggish-pupils: 0.12
  snoring: 0.05
  suicidal-ideation: 0.1
  syncope: 0.07
  tachycardia: 0.4
  urinary-incontinence: 0.07
  vomiting: 0.42
