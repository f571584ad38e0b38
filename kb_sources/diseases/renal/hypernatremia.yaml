# yaml-language-server: $schema=../../schema/disease.json
name: Hypernatremia
synonyms: [hypernatraemia, hypernatremic dehydration, salt poisoning]
icd10cm: [E87.0]
prior: 0.0003
ages: {"<15": 0.5, 15-44: 0.15, 45-64: 0.5, 65+: 4}
urgency: urgent
course: acute
risks:
  known-dementia: 10
  nursing-home: 12
  low-fluid-intake: 15
  feeding-tube: 10
  lithium-use: 6
  immobility: 4
  diuretic-use: 2
  heat-exposure: 3
  lactulose-use: 4
findings:
  hypernatremia: 0.95
  high-serum-osmolality: 0.92
  hyperchloremia: 0.8
  dehydration: 0.78
  high-bun: 0.75
  altered-mental-status: 0.72
  course-days: 0.62
  dry-mouth: 0.62
  lethargy: 0.62
  concentrated-urine: 0.62
  high-creatinine: 0.58
  high-bun-creatinine-ratio: 0.55
  confusion: 0.5
  tachycardia: 0.48
  generalized-weakness: 0.45
  anorexia: 0.45
  oliguria: 0.35
  hypotension: 0.27
  polydipsia: 0.25
  weight-loss: 0.25
  fever: 0.25
  hyperglycemia: 0.25
  course-hours: 0.22
  irritability: 0.17
  course-weeks: 0.16
  vomiting: 0.15
  diarrhea: 0.14
  polyuria: 0.1
  coma: 0.09
  hyperreflexia: 0.09
  poor-feeding: 0.09
  seizure: 0.07
  myoclonus: 0.06
