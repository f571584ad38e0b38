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
  antiretroviral-use: 4
  diuretic-use: 1.6
  heavy-alcohol-use: 5
  iron-supplement-use: 3
  parenteral-nutrition: 8
  poor-diet: 3
  recent-refeeding: 20
findings:
  anorexia: 0.28
  bone-pain: 0.22
  confusion: 0.18
  course-days: 0.5
  course-hours: 0.1
  course-months: 0.05
  course-weeks: 0.35
  dysphagia: 0.04
  dyspnea: 0.1
  fatigue: 0.48
  gait-disturbance: 0.1
  generalized-weakness: 0.55
  high-alkaline-phosphatase: 0.15
  high-ck: 0.18
  high-fgf23: 0.1
  hypocalcemia: 0.18
  hypokalemia: 0.22
  hypomagnesemia: 0.25
  hypophosphatemia: 0.95
  hyporeflexia: 0.08
  incidental-presentation: 0.3
  irritability: 0.12
  lethargy: 0.15
  low-vitamin-d: 0.3
  malaise: 0.2
  muscle-cramps: 0.1
  muscle-weakness: 0.48
  myalgia: 0.3
  nausea: 0.15
  paresthesia: 0.22
  proximal-weakness: 0.18
  renal-phosphate-wasting: 0.5
  respiratory-muscle-weakness: 0.08
  seizure: 0.03
  tremor: 0.06
