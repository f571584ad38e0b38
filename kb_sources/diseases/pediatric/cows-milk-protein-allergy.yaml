# yaml-language-server: $schema=../../schema/disease.json
name: Cow's milk protein allergy
synonyms: [cow milk allergy, CMPA, milk protein intolerance, food protein-induced allergic proctocolitis, food protein-induced enterocolitis syndrome]
icd10cm: [K52.21, K52.22, K52.29]
expected: 0.00006
ages: {"<15": 1, 15-44: 0.004, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.05, to: 0.9}
urgency: routine
course: relapsing
broader: food-allergy
risks:
  formula-fed: 25
  family-atopy: 3
  known-eczema: 5
findings:
  abdominal-distension: 0.2
  abdominal-pain: 0.25
  allergen-specific-ige: 0.32
  anemia: 0.2
  angioedema: 0.07
  back-arching-with-feeds: 0.2
  bloody-diarrhea: 0.25
  chronic-diarrhea: 0.25
  constipation: 0.12
  course-days: 0.25
  course-hours: 0.12
  course-months: 0.18
  course-weeks: 0.45
  crying-spells: 0.22
  dehydration: 0.1
  diaper-rash: 0.14
  diarrhea: 0.55
  drawing-up-legs: 0.17
  dry-skin: 0.15
  eczematous-rash: 0.35
  eosinophilia: 0.32
  failure-to-thrive: 0.27
  fecal-calprotectin-high: 0.35
  fecal-occult-blood: 0.55
  feeding-intolerance: 0.3
  flatulence: 0.25
  fragmented-sleep: 0.25
  fussiness: 0.58
  hematochezia: 0.48
  high-ige: 0.25
  hypoalbuminemia: 0.1
  inconsolable-crying: 0.32
  lethargy: 0.1
  leukocytosis: 0.2
  mucus-in-stool: 0.42
  pallor: 0.14
  poor-feeding: 0.35
  positive-food-challenge: 0.85
  postprandial-vomiting: 0.3
  proctitis-on-endoscopy: 0.38
  pruritus: 0.2
  spitting-up: 0.42
  symptoms-after-food-allergen: 0.58
  thrombocytosis: 0.2
  tissue-eosinophilia: 0.55
  urticaria: 0.17
  vomiting: 0.52
  watery-diarrhea: 0.2
  wheezing: 0.07
