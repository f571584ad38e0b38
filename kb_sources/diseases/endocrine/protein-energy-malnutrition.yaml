# yaml-language-server: $schema=../../schema/disease.json
name: Protein-energy malnutrition
synonyms: [malnutrition, kwashiorkor, marasmus, severe acute malnutrition, protein-calorie malnutrition, undernutrition]
mondo: MONDO:0001371
icd10cm: [E40, E41, E42, E43, E44, E46]
expected: 0.0003
ages: {"<15": 1, 15-44: 0.3, 45-64: 0.8, 65+: 3}
usual_ages: {from: 0.5, to: 88}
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
  abdominal-distension: 0.2
  anasarca: 0.1
  anemia: 0.62
  angular-cheilitis: 0.17
  anorexia: 0.58
  apathy: 0.28
  ascites: 0.08
  bilateral-leg-edema: 0.35
  bradycardia: 0.1
  brittle-nails: 0.15
  cachexia: 0.58
  coarse-hair: 0.22
  cold-intolerance: 0.2
  course-days: 0.03
  course-months: 0.75
  course-weeks: 0.22
  dehydration: 0.28
  depressed-mood: 0.18
  desquamation: 0.14
  developmental-delay: 0.1
  diarrhea: 0.25
  dizziness: 0.2
  dry-skin: 0.42
  failure-to-thrive: 0.35
  fatigue: 0.62
  fatty-liver: 0.17
  generalized-weakness: 0.62
  glossitis: 0.14
  growth-delay: 0.22
  hair-loss: 0.25
  hepatomegaly: 0.14
  high-transaminases: 0.2
  hyperpigmentation: 0.1
  hypoalbuminemia: 0.7
  hypocalcemia: 0.25
  hypoglycemia: 0.12
  hypokalemia: 0.25
  hypomagnesemia: 0.22
  hyponatremia: 0.25
  hypophosphatemia: 0.18
  hypopigmented-patches: 0.08
  hypotension: 0.18
  hypothermia: 0.1
  irritability: 0.17
  lethargy: 0.25
  low-bone-density: 0.3
  low-folate: 0.2
  low-prealbumin: 0.75
  low-serum-iron: 0.35
  low-total-protein: 0.55
  low-urea: 0.22
  low-vitamin-d: 0.5
  low-zinc: 0.38
  lymphopenia: 0.38
  malaise: 0.22
  muscle-atrophy: 0.68
  pallor: 0.42
  poor-wound-healing: 0.2
  pressure-site-ulcer: 0.1
  recurrent-infections: 0.2
  underweight: 0.78
  weight-loss: 0.82
