# yaml-language-server: $schema=../../schema/disease.json
name: Wernicke encephalopathy
synonyms:
  - Wernicke's encephalopathy
  - Wernicke-Korsakoff syndrome
  - Korsakoff syndrome
  - thiamine deficiency encephalopathy
  - cerebral beriberi
mondo: MONDO:0007020
icd10cm: [E51.2]
expected: 0.00006
ages: {"<15": 0.05, 15-44: 0.9, 45-64: 2, 65+: 1}
usual_ages: {from: 27, to: 74}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
risks:
  early-pregnancy: 3
  heavy-alcohol-use: 12.8
  homeless-or-prison: 4
  known-cancer: 2
  known-eating-disorder: 6
  parenteral-nutrition: 12
  poor-diet: 12
  prior-gastric-surgery: 15
  recent-refeeding: 15
  restricted-diet: 15
findings:
  abduction-deficit: 0.32
  acute-confusion: 0.35
  agitation: 0.17
  altered-mental-status: 0.85
  anemia: 0.35
  anorexia: 0.28
  anterograde-amnesia: 0.22
  apathy: 0.28
  ataxia: 0.68
  blurred-vision: 0.18
  cachexia: 0.32
  central-nystagmus: 0.3
  cerebellar-atrophy: 0.15
  cerebral-atrophy: 0.35
  cognitive-decline: 0.35
  coma: 0.07
  confusion: 0.78
  course-days: 0.5
  course-hours: 0.25
  course-months: 0.05
  course-weeks: 0.2
  dehydration: 0.28
  dentate-signal: 0.04
  diplopia: 0.28
  distal-paresthesia: 0.28
  dizziness: 0.25
  dysarthria: 0.15
  eeg-slowing: 0.45
  fatigue: 0.35
  gait-disturbance: 0.72
  generalized-weakness: 0.35
  hallucinations: 0.1
  hearing-loss: 0.05
  hepatomegaly: 0.17
  high-ast-alt-ratio: 0.3
  high-ggt: 0.38
  high-lactate: 0.25
  high-transaminases: 0.32
  hypoalbuminemia: 0.28
  hypokalemia: 0.3
  hypomagnesemia: 0.32
  hyponatremia: 0.22
  hypophosphatemia: 0.2
  hyporeflexia: 0.32
  hypotension: 0.1
  hypothermia: 0.06
  lack-of-insight: 0.25
  leg-weakness: 0.3
  lethargy: 0.38
  low-folate: 0.18
  low-thiamine: 0.75
  macrocytosis: 0.32
  mammillary-signal: 0.55
  memory-loss: 0.52
  nausea: 0.25
  nystagmus: 0.62
  ophthalmoplegia: 0.42
  peripheral-neuropathy: 0.32
  poor-concentration: 0.28
  ptosis: 0.08
  recurrent-falls: 0.28
  restricted-diffusion: 0.25
  retinal-hemorrhages: 0.05
  seizure: 0.05
  short-term-memory-loss: 0.38
  sluggish-pupils: 0.12
  tachycardia: 0.32
  thalamic-signal: 0.52
  thrombocytopenia: 0.2
  tremor: 0.17
  truncal-ataxia: 0.35
  unable-to-walk: 0.25
  underweight: 0.3
  upgaze-palsy: 0.12
  vertigo: 0.14
  vision-loss: 0.08
  vomiting: 0.38
  weight-loss: 0.42
  wide-based-gait: 0.42
