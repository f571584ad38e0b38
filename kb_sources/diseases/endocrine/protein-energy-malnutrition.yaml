# yaml-language-server: $schema=../../schema/disease.json
name: Protein-energy malnutrition
synonyms: [malnutrition, kwashiorkor, marasmus, severe acute malnutrition, protein-calorie malnutrition, undernutrition]
mondo: MONDO:0001371
icd10cm: [E40, E41, E42, E43, E44, E46]
prior: 0.0003
ages: {"<15": 1, 15-44: 0.3, 45-64: 0.8, 65+: 3}
urgency: urgent
course: chronic
risks:
  poor-diet: 12
  restricted-diet: 20
  known-dementia: 4
  known-cancer: 3
  heavy-alcohol-use: 3
  frailty: 6
  nursing-home: 3
  prior-gastric-surgery: 6
  homeless-or-prison: 3
  known-eating-disorder: 10
  immigrant: 2
findings:
  weight-loss: 0.82
  underweight: 0.78
  course-months: 0.75
  low-prealbumin: 0.75
  hypoalbuminemia: 0.7
  muscle-atrophy: 0.68
  fatigue: 0.62
  generalized-weakness: 0.62
  anemia: 0.62
  cachexia: 0.58
  anorexia: 0.58
  low-total-protein: 0.55
  low-vitamin-d: 0.5
  dry-skin: 0.42
  pallor: 0.42
  lymphopenia: 0.38
  low-zinc: 0.38
  failure-to-thrive: 0.35
  bilateral-leg-edema: 0.35
  apathy: 0.28
  dehydration: 0.28
  lethargy: 0.25
  hair-loss: 0.25
  diarrhea: 0.25
  hypokalemia: 0.25
  course-weeks: 0.22
  growth-delay: 0.22
  coarse-hair: 0.22
  low-urea: 0.22
  abdominal-distension: 0.2
  poor-wound-healing: 0.2
  recurrent-infections: 0.2
  hypotension: 0.18
  hypophosphatemia: 0.18
  irritability: 0.17
  angular-cheilitis: 0.17
  brittle-nails: 0.15
  hepatomegaly: 0.14
  desquamation: 0.14
  hypoglycemia: 0.12
  anasarca: 0.1
  hypothermia: 0.1
  bradycardia: 0.1
  ascites: 0.08
  course-days: 0.03
