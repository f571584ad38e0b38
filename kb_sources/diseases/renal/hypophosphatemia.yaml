# yaml-language-server: $schema=../../schema/disease.json
name: Hypophosphatemia
synonyms: [low blood phosphate, hypophosphataemia]
mondo: MONDO:0000313
icd10cm: [E83.39]
expected: 0.000012
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.3, 65+: 1.4}
usual_ages: {from: 20, to: 84}
urgency: urgent
course: acute
risks:
  diuretic-use: 1.6
  heavy-alcohol-use: 5
  iron-supplement-use: 3
  parenteral-nutrition: 8
  recent-refeeding: 20
findings:
  anorexia: 0.28
  bone-pain: 0.22
  confusion: 0.18
  course-days: 0.5
  course-weeks: 0.35
  fatigue: 0.48
  generalized-weakness: 0.55
  high-ck: 0.18
  hypokalemia: 0.22
  hypomagnesemia: 0.25
  hypophosphatemia: 0.95
  irritability: 0.12
  muscle-weakness: 0.48
  myalgia: 0.3
  paresthesia: 0.22
  renal-phosphate-wasting: 0.5
  respiratory-muscle-weakness: 0.08
