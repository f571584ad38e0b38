# yaml-language-server: $schema=../../schema/disease.json
name: Nephrogenic diabetes insipidus
synonyms: [arginine vasopressin resistance, AVP resistance, lithium-induced diabetes insipidus, vasopressin-resistant diabetes insipidus]
mondo: MONDO:0016383
icd10cm: [N25.1]
expected: 0.000008
ages: {"<15": 1.5, 15-44: 0.7, 45-64: 1, 65+: 1}
usual_ages: {from: 0.2, to: 72}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
broader: diabetes-insipidus
risks:
  lithium-use: 100
  known-bipolar-or-psychosis: 10
  family-affected-males: 40
  known-kidney-disease: 2
  known-sickle-cell: 4
findings:
  avpr2-mutation: 0.25
  bedwetting: 0.14
  confusion: 0.17
  constipation: 0.17
  course-days: 0.14
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.18
  dehydration: 0.45
  desmopressin-resistance: 0.92
  dilute-urine: 0.95
  distended-bladder: 0.1
  dry-mouth: 0.42
  failed-water-deprivation: 0.9
  failure-to-thrive: 0.2
  fatigue: 0.3
  fever: 0.14
  fragmented-sleep: 0.3
  generalized-weakness: 0.2
  high-bun: 0.28
  high-creatinine: 0.3
  high-lithium-level: 0.12
  high-serum-osmolality: 0.62
  hydronephrosis: 0.12
  hypercalcemia: 0.1
  hyperchloremia: 0.42
  hypernatremia: 0.58
  hypokalemia: 0.1
  hypotension: 0.1
  ice-water-craving: 0.2
  irritability: 0.17
  lethargy: 0.17
  nocturia: 0.65
  polydipsia: 0.88
  polyuria: 0.94
  poor-feeding: 0.14
  seizure: 0.03
  symptoms-since-childhood: 0.22
  tachycardia: 0.2
  urinary-frequency: 0.35
  vomiting: 0.18
  weight-loss: 0.14
