# yaml-language-server: $schema=../../schema/disease.json
name: Hypernatremia
synonyms: [hypernatraemia, hypernatremic dehydration, salt poisoning]
icd10cm: [E87.0]
expected: 0.0003
ages: {"<15": 0.5, 15-44: 0.15, 45-64: 0.5, 65+: 4}
usual_ages: {from: 20, to: 94}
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
  agitation: 0.12
  altered-mental-status: 0.72
  anorexia: 0.45
  coma: 0.09
  concentrated-urine: 0.62
  confusion: 0.5
  course-days: 0.62
  course-hours: 0.22
  course-weeks: 0.16
  dehydration: 0.78
  diarrhea: 0.14
  dilute-urine: 0.1
  dry-mouth: 0.62
  dry-skin: 0.3
  erythrocytosis: 0.1
  fatigue: 0.3
  fever: 0.25
  fewer-wet-diapers: 0.07
  generalized-weakness: 0.45
  high-bun: 0.75
  high-bun-creatinine-ratio: 0.55
  high-ck: 0.12
  high-creatinine: 0.58
  high-lactate: 0.17
  high-pitched-cry: 0.03
  high-serum-osmolality: 0.92
  hyperchloremia: 0.8
  hyperglycemia: 0.25
  hypernatremia: 0.95
  hyperreflexia: 0.09
  hypotension: 0.27
  increased-tone: 0.07
  irritability: 0.17
  lethargy: 0.62
  leukocytosis: 0.3
  muscle-cramps: 0.07
  myoclonus: 0.06
  nausea: 0.14
  oliguria: 0.35
  orthostatic-hypotension: 0.17
  polydipsia: 0.25
  polyuria: 0.1
  poor-feeding: 0.09
  seizure: 0.07
  tachycardia: 0.48
  tachypnea: 0.2
  vomiting: 0.15
  weight-loss: 0.25
