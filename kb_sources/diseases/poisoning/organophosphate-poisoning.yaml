# yaml-language-server: $schema=../../schema/disease.json
name: Organophosphate poisoning
synonyms:
  - insecticide poisoning
  - cholinergic toxidrome
  - carbamate poisoning
  - nerve agent poisoning
  - cholinergic poisoning
  - pesticide poisoning
mondo: MONDO:0800386
icd10cm: [T60.0]
expected: 0.000008
ages: {"<15": 0.8, 15-44: 1.5, 45-64: 1, 65+: 0.5}
usual_ages: {from: 13, to: 66}
sexes: {male: 1.6, female: 1}
urgency: emergency
course: acute
risks:
  known-depression: 3
  rural-residence: 6
  south-asia-stay: 8
findings:
  acidemia: 0.3
  agitation: 0.25
  altered-mental-status: 0.6
  anorexia: 0.08
  anxiety: 0.2
  blurred-vision: 0.27
  bradycardia: 0.4
  chest-tightness: 0.17
  cholinergic-secretions: 0.72
  coma: 0.25
  confusion: 0.35
  course-days: 0.06
  course-hours: 0.94
  crackles: 0.48
  crampy-abdominal-pain: 0.45
  cyanosis: 0.14
  diarrhea: 0.48
  dizziness: 0.27
  drooling: 0.72
  dyspnea: 0.58
  ecg-long-qt: 0.3
  elevated-blood-pressure: 0.22
  fasciculations: 0.55
  fatigue: 0.2
  fecal-incontinence: 0.2
  frothy-sputum: 0.32
  garlic-odor: 0.32
  headache: 0.24
  high-pancreatic-enzymes: 0.22
  hyperactive-bowel-sounds: 0.32
  hyperglycemia: 0.32
  hypokalemia: 0.25
  hyporeflexia: 0.17
  hypotension: 0.22
  hypothermia: 0.1
  hypoxemia: 0.45
  lacrimation: 0.52
  leukocytosis: 0.45
  low-cholinesterase: 0.92
  miosis: 0.82
  muscle-weakness: 0.48
  nausea: 0.55
  neck-weakness: 0.18
  pesticide-exposure: 0.88
  pulmonary-edema: 0.14
  respiratory-distress: 0.4
  respiratory-failure: 0.38
  respiratory-muscle-weakness: 0.28
  rhinorrhea: 0.27
  rhonchi: 0.3
  seizure: 0.14
  suicide-attempt: 0.52
  sweating: 0.68
  tachycardia: 0.27
  tachypnea: 0.4
  toxic-ingestion: 0.62
  tremor: 0.2
  urinary-incontinence: 0.32
  vomiting: 0.72
  wheezing: 0.38
