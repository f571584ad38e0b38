# yaml-language-server: $schema=../../schema/disease.json
name: Exocrine pancreatic insufficiency
synonyms: [pancreatic insufficiency, pancreatic exocrine insufficiency, pancreatic maldigestion]
mondo: MONDO:0001684
icd10cm: [K86.81]
expected: 0.000012
ages: {"<15": 0.3, 15-44: 0.6, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 20, to: 80}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
broader: malabsorption
risks:
  heavy-alcohol-use: 4
  known-cystic-fibrosis: 60
  known-diabetes: 2
  prior-gastric-surgery: 6
  prior-pancreatitis: 20
findings:
  abdominal-distension: 0.25
  bloating: 0.6
  bruising: 0.06
  chronic-diarrhea: 0.68
  course-months: 0.86
  course-weeks: 0.12
  crampy-abdominal-pain: 0.35
  fatigue: 0.38
  fecal-elastase-low: 0.92
  fecal-fat-high: 0.75
  fecal-urgency: 0.25
  flatulence: 0.6
  foul-smelling-stool: 0.62
  hyperactive-bowel-sounds: 0.18
  hyperglycemia: 0.3
  hypoalbuminemia: 0.2
  low-bone-density: 0.25
  low-vitamin-a: 0.22
  low-vitamin-d: 0.52
  low-vitamin-e: 0.18
  muscle-atrophy: 0.15
  pain-after-fatty-meals: 0.25
  pale-stools: 0.35
  pancreatic-atrophy: 0.45
  pancreatic-calcifications: 0.25
  steatorrhea: 0.78
  underweight: 0.22
  weight-loss: 0.68
  weight-loss-despite-appetite: 0.3
