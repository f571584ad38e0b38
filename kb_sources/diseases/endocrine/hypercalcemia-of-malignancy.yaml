# yaml-language-server: $schema=../../schema/disease.json
name: Hypercalcemia of malignancy
synonyms: [malignant hypercalcemia, humoral hypercalcemia of malignancy, cancer-associated hypercalcemia, paraneoplastic hypercalcemia]
mondo: MONDO:0043455
icd10cm: [E83.52]
prior: 0.00025
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1.2, 65+: 2.5}
urgency: emergency
course: acute
risks:
  known-cancer: 9
  known-metastatic-cancer: 40
  known-lung-cancer: 30
  known-breast-cancer: 10
  known-myeloma: 40
  known-head-neck-cancer: 20
  smoking: 2
findings:
  hypercalcemia: 0.95
  low-pth: 0.9
  malignant-histology: 0.8
  high-pthrp: 0.72
  fatigue: 0.7
  generalized-weakness: 0.6
  anorexia: 0.6
  severe-hypercalcemia: 0.55
  dehydration: 0.55
  weight-loss: 0.55
  hypoalbuminemia: 0.55
  anemia: 0.55
  distant-metastases: 0.55
  course-days: 0.5
  confusion: 0.5
  lethargy: 0.5
  nausea: 0.5
  constipation: 0.5
  high-creatinine: 0.5
  high-bun: 0.5
  hypercalciuria: 0.5
  high-alkaline-phosphatase: 0.42
  bone-pain: 0.4
  bone-metastases: 0.4
  course-weeks: 0.35
  polyuria: 0.35
  hypophosphatemia: 0.35
  vomiting: 0.32
  polydipsia: 0.32
  lytic-bone-lesions: 0.3
  squamous-carcinoma-histology: 0.3
  tachycardia: 0.28
  back-pain: 0.25
  abdominal-pain: 0.25
  ecg-short-qt: 0.25
  lung-mass: 0.25
  cachexia: 0.25
  hypokalemia: 0.22
  hyporeflexia: 0.15
  course-hours: 0.1
  high-vitamin-d: 0.06
  course-months: 0.05
  coma: 0.04
