# yaml-language-server: $schema=../../schema/disease.json
name: Cow's milk protein allergy
synonyms: [cow milk allergy, CMPA, milk protein intolerance, food protein-induced allergic proctocolitis, food protein-induced enterocolitis syndrome]
icd10cm: [K52.21, K52.22, K52.29]
prior: 0.00006
ages: {"<15": 1, 15-44: 0.004, 45-64: 0.001, 65+: 0.001}
urgency: routine
course: relapsing
risks:
  formula-fed: 25
  family-atopy: 3
  known-eczema: 5
findings:
  positive-food-challenge: 0.85
  symptoms-after-food-allergen: 0.58
  fussiness: 0.58
  diarrhea: 0.55
  fecal-occult-blood: 0.55
  tissue-eosinophilia: 0.55
  vomiting: 0.52
  hematochezia: 0.48
  course-weeks: 0.45
  mucus-in-stool: 0.42
  spitting-up: 0.42
  proctitis-on-endoscopy: 0.38
  poor-feeding: 0.35
  eczematous-rash: 0.35
  inconsolable-crying: 0.32
  eosinophilia: 0.32
  allergen-specific-ige: 0.32
  failure-to-thrive: 0.27
  course-days: 0.25
  bloody-diarrhea: 0.25
  flatulence: 0.25
  abdominal-distension: 0.2
  anemia: 0.2
  course-months: 0.18
  drawing-up-legs: 0.17
  urticaria: 0.17
  diaper-rash: 0.14
  pallor: 0.14
  course-hours: 0.12
  constipation: 0.12
  lethargy: 0.1
  dehydration: 0.1
  hypoalbuminemia: 0.1
  wheezing: 0.07
