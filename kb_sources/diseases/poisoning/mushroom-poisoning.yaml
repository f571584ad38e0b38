# yaml-language-server: $schema=../../schema/disease.json
name: Mushroom poisoning
synonyms:
  - amatoxin poisoning
  - Amanita phalloides poisoning
  - death cap poisoning
  - mycetism
  - toadstool poisoning
icd10cm: [T62.0]
expected: 0.00001
ages: {"<15": 1.1, 15-44: 1, 45-64: 1.1, 65+: 0.9}
usual_ages: {from: 4, to: 75}
urgency: emergency
course: acute
causes:
  acute-liver-failure: 0.15
risks:
  immigrant: 3
  outdoor-exposure: 5
  rural-residence: 3
findings:
  abdominal-tenderness: 0.4
  agitation: 0.08
  amatoxin-detected: 0.42
  anorexia: 0.3
  biphasic-fever: 0.17
  bloody-diarrhea: 0.09
  coma: 0.06
  confusion: 0.2
  course-days: 0.28
  course-hours: 0.72
  crampy-abdominal-pain: 0.75
  dehydration: 0.52
  dizziness: 0.25
  drooling: 0.07
  epigastric-pain: 0.3
  extreme-transaminases: 0.38
  fatigue: 0.35
  generalized-weakness: 0.45
  hallucinations: 0.08
  headache: 0.14
  hepatic-encephalopathy: 0.12
  hepatomegaly: 0.14
  high-ammonia: 0.2
  high-bun: 0.3
  high-creatinine: 0.33
  high-lactate: 0.32
  high-ldh: 0.4
  high-transaminases: 0.58
  hyperbilirubinemia: 0.38
  hypoglycemia: 0.12
  hypokalemia: 0.22
  hyponatremia: 0.17
  hypotension: 0.2
  jaundice: 0.25
  lethargy: 0.2
  leukocytosis: 0.3
  low-bicarbonate: 0.3
  malaise: 0.35
  miosis: 0.05
  muscle-cramps: 0.12
  nausea: 0.88
  oliguria: 0.17
  onset-hours-after-meal: 0.58
  prolonged-pt: 0.42
  ruq-tenderness: 0.22
  shared-meal-illness: 0.42
  sweating: 0.2
  tachycardia: 0.45
  thrombocytopenia: 0.2
  vomiting: 0.88
  watery-diarrhea: 0.75
  wild-mushrooms: 0.93
