# yaml-language-server: $schema=../../schema/disease.json
name: Nephrogenic diabetes insipidus
synonyms: [arginine vasopressin resistance, AVP resistance, lithium-induced diabetes insipidus, vasopressin-resistant diabetes insipidus]
mondo: MONDO:0016383
icd10cm: [N25.1]
prior: 0.000008
ages: {"<15": 1.5, 15-44: 0.7, 45-64: 1, 65+: 1}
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
  dilute-urine: 0.95
  polyuria: 0.94
  desmopressin-resistance: 0.92
  failed-water-deprivation: 0.9
  polydipsia: 0.88
  course-months: 0.65
  nocturia: 0.65
  high-serum-osmolality: 0.62
  hypernatremia: 0.58
  dehydration: 0.45
  hyperchloremia: 0.42
  dry-mouth: 0.42
  urinary-frequency: 0.35
  fatigue: 0.3
  high-creatinine: 0.3
  avpr2-mutation: 0.25
  symptoms-since-childhood: 0.22
  failure-to-thrive: 0.2
  course-weeks: 0.18
  vomiting: 0.18
  confusion: 0.17
  irritability: 0.17
  constipation: 0.17
  course-days: 0.14
  bedwetting: 0.14
  fever: 0.14
  weight-loss: 0.14
  hydronephrosis: 0.12
  hypercalcemia: 0.1
  hypokalemia: 0.1
  course-hours: 0.03
