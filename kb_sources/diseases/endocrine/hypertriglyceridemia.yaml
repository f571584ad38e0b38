# yaml-language-server: $schema=../../schema/disease.json
name: Hypertriglyceridemia
synonyms: [severe hypertriglyceridemia, chylomicronemia syndrome, familial chylomicronemia, lipoprotein lipase deficiency]
mondo: MONDO:0005347
icd10cm: [E78.1, E78.3]
expected: 0.00006
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.4, 65+: 0.5}
usual_ages: {from: 24, to: 69}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
broader: hyperlipidemia
causes:
  acute-pancreatitis: 0.18
risks:
  known-diabetes: 3
  obesity: 2
  heavy-alcohol-use: 3
  family-high-cholesterol: 5
  estrogen-use: 2
  retinoid-use: 6
  prior-pancreatitis: 10
  pregnancy: 2
  known-hyperlipidemia: 3
  fibrate-use: 10
findings:
  abdominal-pain: 0.3
  central-obesity: 0.4
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.65
  course-weeks: 0.1
  elevated-blood-pressure: 0.3
  epigastric-pain: 0.22
  extensor-rash: 0.12
  fatigue: 0.12
  fatty-liver: 0.45
  hepatomegaly: 0.17
  high-cholesterol: 0.65
  high-ggt: 0.3
  high-hba1c: 0.35
  high-pancreatic-enzymes: 0.15
  high-transaminases: 0.22
  high-triglycerides: 0.95
  hyperglycemia: 0.4
  hyperuricemia: 0.22
  hyponatremia: 0.2
  incidental-presentation: 0.45
  lipemia-retinalis: 0.12
  lipemic-serum: 0.5
  low-hdl: 0.7
  memory-loss: 0.04
  nausea: 0.2
  pancreatic-inflammation: 0.15
  papules: 0.15
  paresthesia: 0.05
  recurrent-abdominal-pain: 0.15
  splenomegaly: 0.08
  very-high-triglycerides: 0.55
  vomiting: 0.15
  xanthomas: 0.2
