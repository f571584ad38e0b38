# yaml-language-server: $schema=../../schema/disease.json
name: Fanconi syndrome
synonyms: [renal Fanconi syndrome, proximal renal tubular acidosis, type 2 renal tubular acidosis, proximal tubulopathy]
mondo: MONDO:0001083
icd10cm: [E72.09]
prior: 0.000004
ages: {"<15": 2, 15-44: 0.7, 45-64: 1, 65+: 0.8}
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
  aminoaciduria: 0.9
  glycosuria: 0.88
  renal-phosphate-wasting: 0.88
  hypophosphatemia: 0.85
  proteinuria: 0.82
  normal-gap-acidosis: 0.72
  low-bicarbonate: 0.72
  course-months: 0.7
  hypouricemia: 0.65
  hypokalemia: 0.62
  hyperchloremia: 0.58
  high-alkaline-phosphatase: 0.58
  renal-potassium-wasting: 0.52
  muscle-weakness: 0.52
  bone-pain: 0.5
  polyuria: 0.48
  fatigue: 0.48
  low-bone-density: 0.48
  high-creatinine: 0.42
  polydipsia: 0.42
  hypercalciuria: 0.35
  gait-disturbance: 0.27
  dehydration: 0.25
  fragility-fracture: 0.25
  failure-to-thrive: 0.25
  growth-delay: 0.25
  course-weeks: 0.22
  metaphyseal-fraying: 0.18
  vomiting: 0.17
  course-days: 0.08
