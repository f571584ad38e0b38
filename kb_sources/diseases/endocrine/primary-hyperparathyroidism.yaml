# yaml-language-server: $schema=../../schema/disease.json
name: Primary hyperparathyroidism
synonyms: [hyperparathyroidism, parathyroid adenoma]
mondo: MONDO:0010837
icd10cm: [E21.0]
icd9cm: ["227.1", "252.00", "252.01"]
expected: 0.00008
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1, 65+: 1.2}
sexes: {male: 1, female: 2.7}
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
  abdominal-pain: 0.2
  abdominal-tenderness: 0.025
  anorexia: 0.2
  back-pain: 0.025
  bone-pain: 0.2
  bone-tenderness: 0.025
  chondrocalcinosis: 0.025
  confusion: 0.2
  constipation: 0.5
  course-days: 0.025
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  cva-tenderness: 0.025
  dehydration: 0.025
  depressed-mood: 0.2
  dyspepsia: 0.025
  ecg-short-qt: 0.2
  elevated-blood-pressure: 0.2
  epigastric-pain: 0.025
  episodic-course: 0.025
  fatigue: 0.5
  flank-pain: 0.2
  fragility-fracture: 0.2
  generalized-weakness: 0.5
  hand-joint-pain: 0.025
  heartburn: 0.025
  high-alkaline-phosphatase: 0.2
  high-bun: 0.025
  high-creatinine: 0.2
  high-pth: 0.985
  high-vitamin-d: 0.2
  hydronephrosis: 0.025
  hypercalcemia: 0.985
  hypercalciuria: 0.5
  hyperchloremia: 0.2
  hypophosphatemia: 0.5
  incidental-presentation: 0.5
  insomnia: 0.025
  irritability: 0.025
  joint-pain: 0.2
  known-depression: 0.025
  known-hypertension: 0.2
  known-osteoporosis: 0.2
  lethargy: 0.025
  low-bone-density: 0.5
  low-vitamin-d: 0.2
  lytic-bone-lesions: 0.025
  memory-loss: 0.025
  microscopic-hematuria: 0.025
  muscle-weakness: 0.2
  myalgia: 0.2
  nausea: 0.2
  nephrocalcinosis: 0.025
  nocturia: 0.2
  pain-radiating-to-groin: 0.025
  parathyroid-adenoma: 0.8
  polydipsia: 0.2
  polyuria: 0.2
  poor-concentration: 0.2
  prior-kidney-stones: 0.5
  prior-pancreatitis: 0.025
  prior-peptic-ulcer: 0.025
  proximal-weakness: 0.025
  renal-colic: 0.025
  severe-hypercalcemia: 0.025
  stone-passage: 0.025
  subperiosteal-resorption: 0.2
  urinary-stone-on-imaging: 0.2
  vomiting: 0.025
  weight-loss: 0.025
