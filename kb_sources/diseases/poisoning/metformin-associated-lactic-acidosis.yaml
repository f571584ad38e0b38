# yaml-language-server: $schema=../../schema/disease.json
name: Metformin-associated lactic acidosis
synonyms:
  - MALA
  - metformin toxicity
  - metformin overdose
  - biguanide lactic acidosis
  - metformin poisoning
icd10cm: [E87.21]
expected: 0.000015
ages: {"<15": 0.02, 15-44: 0.25, 45-64: 1.2, 65+: 3.3}
usual_ages: {from: 47, to: 86}
urgency: emergency
course: acute
risks:
  ace-inhibitor-use: 1.5
  drug-overdose: 20
  heavy-alcohol-use: 2
  iodinated-contrast: 6
  known-kidney-disease: 3
  nsaid-use: 1.7
  recent-diarrheal-illness: 8
findings:
  abdominal-pain: 0.48
  acidemia: 0.95
  agitation: 0.14
  altered-mental-status: 0.62
  anemia: 0.35
  anorexia: 0.45
  anuria: 0.25
  bradycardia: 0.12
  cardiac-arrest: 0.1
  coma: 0.14
  confusion: 0.4
  cool-extremities: 0.25
  course-days: 0.5
  course-hours: 0.48
  course-weeks: 0.02
  dehydration: 0.55
  diarrhea: 0.48
  dizziness: 0.2
  dyspnea: 0.45
  fatigue: 0.4
  generalized-weakness: 0.52
  high-anion-gap: 0.95
  high-bun: 0.8
  high-creatinine: 0.88
  high-ketones: 0.3
  high-lactate: 0.95
  high-metformin-level: 0.72
  high-pancreatic-enzymes: 0.17
  hyperglycemia: 0.3
  hyperkalemia: 0.62
  hyperphosphatemia: 0.48
  hypocapnia: 0.78
  hypoglycemia: 0.27
  hyponatremia: 0.25
  hypotension: 0.58
  hypothermia: 0.27
  kussmaul-respiration: 0.45
  lethargy: 0.45
  leukocytosis: 0.62
  malaise: 0.48
  metformin-use: 0.95
  nausea: 0.65
  oliguria: 0.58
  respiratory-failure: 0.28
  shock: 0.4
  tachycardia: 0.45
  tachypnea: 0.75
  very-high-creatinine: 0.68
  very-high-lactate: 0.85
  very-low-bicarbonate: 0.88
  vision-loss: 0.06
  vomiting: 0.65
