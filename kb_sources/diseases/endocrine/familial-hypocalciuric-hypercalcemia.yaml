# yaml-language-server: $schema=../../schema/disease.json
name: Familial hypocalciuric hypercalcemia
synonyms: [FHH, familial benign hypercalcemia, benign hypocalciuric hypercalcemia]
mondo: MONDO:0018458
icd10cm: [E83.52]
expected: 0.000002
ages: {"<15": 0.5, 15-44: 1, 45-64: 1, 65+: 0.8}
usual_ages: {from: 8, to: 72}
urgency: routine
course: chronic
risks:
  family-similar-illness: 10
  prior-neck-surgery: 5
findings:
  abdominal-pain: 0.05
  casr-mutation: 0.75
  chondrocalcinosis: 0.05
  constipation: 0.07
  course-months: 0.8
  course-weeks: 0.08
  depressed-mood: 0.05
  fatigue: 0.18
  generalized-weakness: 0.08
  headache: 0.07
  high-pancreatic-enzymes: 0.02
  high-pth: 0.25
  hypercalcemia: 0.95
  hypermagnesemia: 0.3
  hypocalciuria: 0.88
  hypophosphatemia: 0.2
  incidental-presentation: 0.78
  joint-pain: 0.07
  myalgia: 0.06
  nocturia: 0.04
  polydipsia: 0.06
  polyuria: 0.05
  poor-concentration: 0.06
  symptoms-since-childhood: 0.12
  recurrent-abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
