# yaml-language-server: $schema=../../schema/disease.json
name: Alcohol withdrawal
synonyms: [alcohol withdrawal delirium, alcohol withdrawal seizure, alcohol withdrawal syndrome, delirium tremens, DTs]
mondo: MONDO:0005433
icd10cm: [F10.23, F10.13, F10.93]
icd9cm: ["291.0", "291.3", "291.81"]
expected: 0.0018
ages: {"<15": 0.002, 15-44: 1.1, 45-64: 1.8, 65+: 0.4}
usual_ages: {from: 27, to: 67}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
causes:
  hypokalemia: 0.2
  hypomagnesemia: 0.25
  rhabdomyolysis: 0.02
  wernicke-encephalopathy: 0.02
risks:
  alcohol-binge: 4
  homeless-or-prison: 4
  known-cirrhosis: 3
  known-liver-disease: 2.5
  poor-diet: 2
  prior-pancreatitis: 3
  recent-hospitalization: 4
  recent-surgery: 2.5
  recent-trauma: 2
  smoking: 1.5
findings:
  abdominal-pain: 0.03
  acute-confusion: 0.22
  agitation: 0.66
  alcohol-blackouts: 0.15
  alcohol-use: 0.95
  anemia: 0.03
  anorexia: 0.17
  anxiety: 0.66
  ataxia: 0.03
  auditory-hallucinations: 0.1
  confusion: 0.28
  course-days: 0.33
  course-hours: 0.66
  course-weeks: 0.01
  dehydration: 0.17
  delusions: 0.03
  elevated-blood-pressure: 0.66
  exaggerated-startle: 0.15
  feeling-on-edge: 0.28
  fever: 0.17
  fluctuating-cognition: 0.17
  flushing: 0.12
  formication: 0.1
  gait-disturbance: 0.03
  generalized-seizure: 0.15
  hallucinations: 0.25
  headache: 0.42
  heavy-alcohol-use: 0.92
  hepatomegaly: 0.17
  high-ast-alt-ratio: 0.42
  high-ethanol-level: 0.22
  high-fever: 0.03
  high-ggt: 0.42
  high-transaminases: 0.42
  hyperreflexia: 0.17
  hypoglycemia: 0.03
  hypokalemia: 0.17
  hypomagnesemia: 0.17
  hyponatremia: 0.03
  hypophosphatemia: 0.17
  insomnia: 0.66
  irritability: 0.42
  loss-of-control-of-use: 0.4
  low-grade-fever: 0.17
  low-thiamine: 0.1
  macrocytosis: 0.42
  marked-tachycardia: 0.17
  morning-drinking: 0.3
  mydriasis: 0.14
  nausea: 0.55
  nightmares: 0.08
  nystagmus: 0.03
  palmar-erythema: 0.03
  palpitations: 0.35
  paresthesia: 0.03
  poor-concentration: 0.17
  postictal-state: 0.03
  postural-tremor: 0.42
  recent-alcohol-cessation: 0.88
  retching: 0.2
  seizure: 0.17
  severe-hypertension: 0.03
  spider-angiomas: 0.03
  substance-craving: 0.38
  substance-tolerance: 0.25
  sweating: 0.66
  tachycardia: 0.66
  tachypnea: 0.17
  thrombocytopenia: 0.17
  tongue-biting: 0.03
  tremor: 0.85
  visual-hallucinations: 0.17
  vomiting: 0.32
