# yaml-language-server: $schema=../../schema/disease.json
name: Iron poisoning
synonyms:
  - iron overdose
  - iron toxicity
  - ferrous sulfate overdose
  - acute iron intoxication
mondo: MONDO:0800385
icd10cm: [T45.4X1, T45.4X2, T45.4X4]
expected: 0.00001
ages: {"<15": 3, 15-44: 1.4, 45-64: 0.2, 65+: 0.1}
usual_ages: {from: 1, to: 34}
sexes: {male: 0.5, female: 1}
urgency: emergency
course: acute
risks:
  iron-supplement-use: 10
  known-depression: 3
  pregnancy: 3
findings:
  abdominal-pain: 0.72
  abdominal-tenderness: 0.42
  acidemia: 0.42
  altered-mental-status: 0.5
  anorexia: 0.15
  bloody-diarrhea: 0.22
  coma: 0.09
  course-days: 0.06
  course-hours: 0.94
  dehydration: 0.35
  diarrhea: 0.58
  dizziness: 0.17
  drug-overdose: 0.72
  epigastric-pain: 0.32
  fever: 0.1
  gastric-erosions: 0.14
  hematemesis: 0.35
  high-anion-gap: 0.48
  high-creatinine: 0.14
  high-ferritin: 0.35
  high-lactate: 0.42
  high-serum-iron: 0.93
  high-transaminases: 0.27
  high-transferrin-saturation: 0.75
  hyperbilirubinemia: 0.14
  hyperglycemia: 0.4
  hypoglycemia: 0.07
  hypotension: 0.27
  iron-ingestion: 0.93
  jaundice: 0.07
  lethargy: 0.48
  leukocytosis: 0.48
  low-bicarbonate: 0.52
  melena: 0.27
  nausea: 0.68
  pallor: 0.3
  prolonged-pt: 0.27
  radiopaque-pills: 0.48
  seizure: 0.04
  shock: 0.17
  suicidal-ideation: 0.25
  suicide-attempt: 0.4
  tachycardia: 0.58
  tachypnea: 0.35
  toxic-ingestion: 0.65
  very-high-serum-iron: 0.82
  vomiting: 0.88
