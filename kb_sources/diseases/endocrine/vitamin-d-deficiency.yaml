# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin D deficiency
synonyms: [hypovitaminosis D, vitamin D insufficiency, calciferol deficiency]
mondo: MONDO:0100471
icd10cm: [E55.9]
expected: 0.00006
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.2, 65+: 1.3}
usual_ages: {from: 8, to: 84}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
risks:
  low-sun-exposure: 8
  obesity: 1.6
  african-ancestry: 2
  prior-gastric-surgery: 5
  known-celiac-disease: 4
  nursing-home: 3
  anticonvulsant-use: 2
findings:
  bone-pain: 0.28
  bone-tenderness: 0.14
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  depressed-mood: 0.15
  fatigue: 0.5
  fragility-fracture: 0.07
  gait-disturbance: 0.06
  generalized-weakness: 0.25
  gradual-onset: 0.4
  hair-loss: 0.07
  high-alkaline-phosphatase: 0.17
  high-pth: 0.38
  hypocalcemia: 0.14
  hypocalciuria: 0.25
  hypophosphatemia: 0.14
  incidental-presentation: 0.45
  joint-pain: 0.2
  leg-pain: 0.2
  low-back-pain: 0.25
  low-bone-density: 0.35
  low-vitamin-d: 0.95
  malaise: 0.15
  muscle-cramps: 0.17
  muscle-weakness: 0.2
  myalgia: 0.35
  paresthesia: 0.07
  proximal-weakness: 0.12
  recurrent-falls: 0.07
  tetany: 0.02
  widespread-pain: 0.14
