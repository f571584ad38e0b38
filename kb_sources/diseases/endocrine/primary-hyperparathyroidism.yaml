# yaml-language-server: $schema=../../schema/disease.json
name: Primary hyperparathyroidism
synonyms: [hyperparathyroidism, parathyroid adenoma, PHPT]
mondo: MONDO:0010837
icd10cm: [E21.0]
icd9cm: ["227.1", "252.00", "252.01"]
expected: 0.00015
ages: {"<15": 0.02, 15-44: 0.35, 45-64: 1.5, 65+: 2.2}
usual_ages: {from: 33, to: 81}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
causes:
  acute-pancreatitis: 0.015
  chronic-kidney-disease: 0.08
  nephrolithiasis: 0.15
  osteoporosis: 0.3
risks:
  family-endocrine-tumor: 20
  family-kidney-stones: 2
  known-endocrine-neoplasia: 70
  lithium-use: 8
  neck-radiation: 8
  postmenopausal: 2.5
  thiazide-use: 1.4
findings:
  abdominal-pain: 0.22
  abdominal-tenderness: 0.03
  anorexia: 0.17
  back-pain: 0.12
  bone-pain: 0.28
  bone-tenderness: 0.03
  chondrocalcinosis: 0.03
  confusion: 0.06
  constipation: 0.32
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.82
  course-weeks: 0.11
  cva-tenderness: 0.03
  dehydration: 0.03
  depressed-mood: 0.22
  dyspepsia: 0.08
  ecg-short-qt: 0.08
  elevated-blood-pressure: 0.17
  epigastric-pain: 0.03
  episodic-course: 0.03
  expansile-bone-lesion: 0.04
  fatigue: 0.42
  flank-pain: 0.17
  fragility-fracture: 0.17
  generalized-weakness: 0.28
  gradual-onset: 0.35
  hand-joint-pain: 0.03
  heartburn: 0.1
  high-alkaline-phosphatase: 0.17
  high-bun: 0.03
  high-creatinine: 0.17
  high-pth: 0.92
  high-vitamin-d: 0.17
  hydronephrosis: 0.03
  hypercalcemia: 0.94
  hypercalciuria: 0.42
  hyperchloremia: 0.17
  hypophosphatemia: 0.42
  incidental-presentation: 0.42
  insomnia: 0.12
  irritability: 0.1
  joint-pain: 0.17
  known-depression: 0.03
  known-hypertension: 0.17
  known-osteoporosis: 0.17
  lethargy: 0.03
  low-bone-density: 0.42
  low-vitamin-d: 0.17
  lytic-bone-lesions: 0.04
  memory-loss: 0.12
  men1-mutation: 0.03
  microscopic-hematuria: 0.03
  muscle-weakness: 0.17
  myalgia: 0.17
  nausea: 0.17
  neck-mass: 0.04
  nephrocalcinosis: 0.03
  nocturia: 0.17
  osteoclast-like-giant-cells: 0.03
  pain-radiating-to-groin: 0.03
  parathyroid-adenoma: 0.78
  pathologic-fracture: 0.03
  polydipsia: 0.22
  polyuria: 0.25
  poor-concentration: 0.17
  prior-kidney-stones: 0.22
  prior-pancreatitis: 0.03
  prior-peptic-ulcer: 0.03
  proximal-weakness: 0.03
  renal-colic: 0.1
  renal-phosphate-wasting: 0.2
  severe-hypercalcemia: 0.03
  stone-passage: 0.08
  subperiosteal-resorption: 0.06
  urinary-stone-on-imaging: 0.17
  vomiting: 0.03
  weight-loss: 0.03
