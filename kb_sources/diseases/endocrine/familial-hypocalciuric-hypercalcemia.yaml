# yaml-language-server: $schema=../../schema/disease.json
name: Familial hypocalciuric hypercalcemia
synonyms: [FHH, familial benign hypercalcemia, benign hypocalciuric hypercalcemia]
mondo: MONDO:0018458
icd10cm: []
prior: 0.000002
ages: {"<15": 0.5, 15-44: 1, 45-64: 1, 65+: 0.8}
urgency: routine
course: chronic
risks:
  family-similar-illness: 10
  prior-neck-surgery: 5
findings:
  hypercalcemia: 0.95
  hypocalciuria: 0.88
  course-months: 0.8
  incidental-presentation: 0.78
  casr-mutation: 0.75
  hypermagnesemia: 0.3
  high-pth: 0.25
  hypophosphatemia: 0.2
  fatigue: 0.18
  symptoms-since-childhood: 0.12
  generalized-weakness: 0.08
  constipation: 0.07
  headache: 0.07
  joint-pain: 0.07
  polydipsia: 0.06
  polyuria: 0.05
  chondrocalcinosis: 0.05
