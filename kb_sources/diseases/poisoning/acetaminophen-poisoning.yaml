# yaml-language-server: $schema=../../schema/disease.json
name: Acetaminophen poisoning
synonyms:
  - paracetamol overdose
  - acetaminophen overdose
  - Tylenol overdose
  - paracetamol poisoning
  - acetaminophen hepatotoxicity
  - Tylenol poisoning
mondo: MONDO:0018741
icd10cm: [T39.1X1, T39.1X2, T39.1X4]
expected: 0.0005
ages: {"<15": 0.6, 15-44: 2.2, 45-64: 0.6, 65+: 0.2}
usual_ages: {from: 13, to: 62}
sexes: {male: 0.5, female: 1}
urgency: emergency
course: acute
causes:
  acute-liver-failure: 0.05
risks:
  acetaminophen-use: 10
  heavy-alcohol-use: 2.5
  known-depression: 5
  known-personality-disorder: 7
  prior-psychiatric-admission: 5
  psychosocial-stress: 4
findings:
  abdominal-pain: 0.42
  acetaminophen-overdose: 0.9
  acidemia: 0.12
  anorexia: 0.3
  coma: 0.04
  confusion: 0.1
  course-days: 0.21
  course-hours: 0.78
  course-weeks: 0.01
  dark-urine: 0.08
  depressed-mood: 0.42
  dizziness: 0.12
  drug-overdose: 0.82
  epigastric-pain: 0.2
  extreme-transaminases: 0.22
  fatigue: 0.2
  hepatic-encephalopathy: 0.06
  high-acetaminophen-level: 0.82
  high-ammonia: 0.08
  high-anion-gap: 0.17
  high-creatinine: 0.11
  high-ethanol-level: 0.2
  high-lactate: 0.2
  high-ldh: 0.2
  high-pancreatic-enzymes: 0.06
  high-transaminases: 0.45
  hyperbilirubinemia: 0.22
  hypoglycemia: 0.05
  hypokalemia: 0.22
  hypophosphatemia: 0.14
  jaundice: 0.11
  lethargy: 0.2
  low-bicarbonate: 0.2
  malaise: 0.32
  marked-transaminases: 0.28
  nausea: 0.65
  oliguria: 0.05
  pallor: 0.14
  prolonged-pt: 0.35
  ruq-pain: 0.28
  ruq-tenderness: 0.27
  self-harm: 0.28
  suicidal-ideation: 0.48
  suicide-attempt: 0.62
  sweating: 0.14
  tachycardia: 0.28
  tender-liver: 0.14
  thrombocytopenia: 0.1
  toxic-ingestion: 0.6
  upper-abdominal-pain: 0.36
  vomiting: 0.58
