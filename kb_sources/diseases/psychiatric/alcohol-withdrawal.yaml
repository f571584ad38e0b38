# yaml-language-server: $schema=../../schema/disease.json
name: Alcohol withdrawal
synonyms: [alcohol withdrawal delirium, alcohol withdrawal syndrome, delirium tremens]
mondo: MONDO:0005433
icd10cm: [F10.23, F10.13, F10.93]
icd9cm: ["291.0", "291.3", "291.81"]
urgency: emergency
course: acute
causes:
  rhabdomyolysis: 0.02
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
  abdominal-pain: 0.025
  agitation: 0.8
  alcohol-use: 0.985
  anemia: 0.025
  anorexia: 0.2
  anxiety: 0.8
  ataxia: 0.025
  confusion: 0.5
  course-days: 0.5
  course-hours: 0.8
  dehydration: 0.2
  delusions: 0.025
  dilated-pupil: 0.2
  elevated-blood-pressure: 0.8
  fever: 0.2
  fluctuating-cognition: 0.2
  flushing: 0.025
  gait-disturbance: 0.025
  hallucinations: 0.5
  headache: 0.5
  heavy-alcohol-use: 0.8
  hepatomegaly: 0.2
  high-ast-alt-ratio: 0.5
  high-fever: 0.025
  high-ggt: 0.5
  high-transaminases: 0.5
  hyperreflexia: 0.2
  hypoglycemia: 0.025
  hypokalemia: 0.2
  hypomagnesemia: 0.2
  hyponatremia: 0.025
  hypophosphatemia: 0.2
  insomnia: 0.8
  irritability: 0.5
  low-grade-fever: 0.2
  macrocytosis: 0.5
  marked-tachycardia: 0.2
  nausea: 0.5
  nystagmus: 0.025
  palmar-erythema: 0.025
  palpitations: 0.2
  paresthesia: 0.025
  poor-concentration: 0.2
  postictal-state: 0.025
  postural-tremor: 0.5
  recent-alcohol-cessation: 0.8
  seizure: 0.2
  severe-hypertension: 0.025
  spider-angiomas: 0.025
  sweating: 0.8
  tachycardia: 0.8
  tachypnea: 0.2
  thrombocytopenia: 0.2
  tongue-biting: 0.025
  tremor: 0.8
  visual-hallucinations: 0.2
  vomiting: 0.2
