# yaml-language-server: $schema=../../schema/disease.json
name: Fanconi syndrome
synonyms: [renal Fanconi syndrome, proximal renal tubular acidosis, type 2 renal tubular acidosis, proximal tubulopathy]
mondo: MONDO:0001083
icd10cm: [E72.09]
expected: 0.000004
ages: {"<15": 2, 15-44: 0.7, 45-64: 1, 65+: 0.8}
usual_ages: {from: 0.7, to: 70}
urgency: routine
course: chronic
causes:
  osteomalacia: 0.3
risks:
  antiretroviral-use: 25
  antiviral-use: 12
  known-myeloma: 25
  chemotherapy: 5
  valproate-use: 8
  consanguinity: 5
  lead-exposure: 8
  known-sjogren-or-scleroderma: 8
findings:
  acidemia: 0.45
  aminoaciduria: 0.9
  anorexia: 0.2
  bence-jones-protein: 0.1
  bone-bowing: 0.14
  bone-pain: 0.5
  bone-scan-uptake: 0.35
  course-days: 0.08
  course-months: 0.7
  course-weeks: 0.22
  dehydration: 0.25
  failure-to-thrive: 0.25
  fatigue: 0.48
  fragility-fracture: 0.25
  gait-disturbance: 0.27
  generalized-weakness: 0.22
  glycosuria: 0.88
  growth-delay: 0.25
  high-alkaline-phosphatase: 0.58
  high-creatinine: 0.42
  hip-pain: 0.2
  hypercalciuria: 0.35
  hyperchloremia: 0.58
  hypocalcemia: 0.2
  hypokalemia: 0.62
  hypophosphatemia: 0.85
  hypouricemia: 0.65
  looser-zones: 0.15
  low-back-pain: 0.22
  low-bicarbonate: 0.72
  low-bone-density: 0.48
  low-gfr: 0.42
  low-vitamin-d: 0.35
  malaise: 0.17
  metaphyseal-fraying: 0.18
  muscle-weakness: 0.52
  myalgia: 0.25
  nocturia: 0.28
  normal-gap-acidosis: 0.72
  polydipsia: 0.42
  polyuria: 0.48
  proteinuria: 0.82
  proximal-weakness: 0.3
  rachitic-signs: 0.14
  renal-phosphate-wasting: 0.88
  renal-potassium-wasting: 0.52
  short-stature: 0.22
  urinary-frequency: 0.22
  vomiting: 0.17
  weight-loss: 0.22
