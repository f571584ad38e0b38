# yaml-language-server: $schema=../../schema/disease.json
name: Salicylate poisoning
synonyms:
  - aspirin poisoning
  - salicylate toxicity
  - salicylism
  - salicylate overdose
  - oil of wintergreen poisoning
icd10cm: [T39.011, T39.012, T39.014, T39.091, T39.092]
expected: 0.00006
ages: {"<15": 0.6, 15-44: 1.8, 45-64: 0.7, 65+: 0.6}
usual_ages: {from: 14, to: 72}
sexes: {male: 0.6, female: 1}
urgency: emergency
course: acute
risks:
  analgesic-overuse: 8
  aspirin-use: 5
  known-depression: 4
findings:
  acidemia: 0.24
  agitation: 0.32
  alkalemia: 0.42
  altered-mental-status: 0.48
  anorexia: 0.36
  cerebral-edema: 0.03
  coma: 0.07
  confusion: 0.4
  course-days: 0.15
  course-hours: 0.82
  course-weeks: 0.03
  dehydration: 0.38
  dizziness: 0.35
  drug-overdose: 0.72
  dysarthria: 0.1
  dyspnea: 0.3
  epigastric-pain: 0.35
  fever: 0.28
  flushing: 0.14
  hallucinations: 0.08
  headache: 0.14
  hearing-loss: 0.24
  hematemesis: 0.07
  high-anion-gap: 0.68
  high-bun: 0.22
  high-creatinine: 0.24
  high-lactate: 0.3
  high-salicylate-level: 0.95
  hyperchloremia: 0.2
  hyperventilation: 0.65
  hypocapnia: 0.82
  hypoglycemia: 0.08
  hypokalemia: 0.4
  hypotension: 0.1
  hypoxemia: 0.1
  ketonuria: 0.32
  kussmaul-respiration: 0.25
  lethargy: 0.3
  leukocytosis: 0.32
  low-bicarbonate: 0.75
  nausea: 0.72
  prolonged-pt: 0.24
  pulmonary-edema: 0.08
  salicylate-ingestion: 0.8
  seizure: 0.06
  suicidal-ideation: 0.3
  suicide-attempt: 0.52
  sweating: 0.45
  tachycardia: 0.65
  tachypnea: 0.78
  tinnitus: 0.58
  toxic-ingestion: 0.55
  tremor: 0.1
  vertigo: 0.1
  vomiting: 0.68
