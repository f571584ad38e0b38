# yaml-language-server: $schema=../../schema/disease.json
name: Alcoholic ketoacidosis
synonyms: [alcoholic acidosis, alcoholic ketosis, alcohol-induced ketoacidosis]
mondo: MONDO:0100160
icd10cm: [E87.29]
expected: 0.00015
ages: {"<15": 0.01, 15-44: 1, 45-64: 1.5, 65+: 0.4}
usual_ages: {from: 27, to: 67}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
risks:
  alcohol-binge: 25
  fasting: 8
  poor-diet: 6
  recent-alcohol-cessation: 20
findings:
  abdominal-pain: 0.6
  abdominal-tenderness: 0.4
  acidemia: 0.65
  anorexia: 0.6
  confusion: 0.15
  course-days: 0.42
  course-hours: 0.55
  course-weeks: 0.03
  dehydration: 0.6
  dizziness: 0.2
  dry-mouth: 0.35
  dyspnea: 0.2
  epigastric-pain: 0.35
  fatigue: 0.35
  fatty-liver: 0.5
  fruity-breath: 0.2
  generalized-weakness: 0.35
  heavy-alcohol-use: 0.93
  hematemesis: 0.08
  hepatomegaly: 0.18
  high-anion-gap: 0.95
  high-ast-alt-ratio: 0.35
  high-bun: 0.3
  high-creatinine: 0.3
  high-ethanol-level: 0.4
  high-ggt: 0.6
  high-ketones: 0.93
  high-lactate: 0.55
  high-osmolar-gap: 0.25
  high-pancreatic-enzymes: 0.25
  high-transaminases: 0.55
  hyperbilirubinemia: 0.25
  hyperglycemia: 0.2
  hyperuricemia: 0.4
  hypocapnia: 0.6
  hypochloremia: 0.4
  hypoglycemia: 0.2
  hypokalemia: 0.3
  hypomagnesemia: 0.35
  hyponatremia: 0.3
  hypophosphatemia: 0.3
  hypotension: 0.12
  ketonuria: 0.75
  kussmaul-respiration: 0.2
  lethargy: 0.17
  leukocytosis: 0.3
  low-bicarbonate: 0.88
  low-thiamine: 0.25
  macrocytosis: 0.3
  malaise: 0.35
  nausea: 0.78
  retching: 0.25
  sweating: 0.14
  tachycardia: 0.65
  tachypnea: 0.5
  thrombocytopenia: 0.25
  tremor: 0.2
  very-low-bicarbonate: 0.5
  vomiting: 0.75
