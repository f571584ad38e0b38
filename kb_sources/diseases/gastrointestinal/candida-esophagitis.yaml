# yaml-language-server: $schema=../../schema/disease.json
name: Candida esophagitis
synonyms:
  - esophageal candidiasis
  - esophageal thrush
  - candidal esophagitis
  - monilial esophagitis
mondo: MONDO:0001648
icd10cm: [B37.81]
expected: 0.0001
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.3, 65+: 1.8}
usual_ages: {from: 27, to: 82}
urgency: urgent
course: acute
broader: esophagitis
risks:
  chemotherapy: 8
  corticosteroid-use: 5
  immunosuppressant-use: 4
  inhaled-steroid-use: 6
  known-blood-cancer: 6
  known-diabetes: 2
  known-hiv: 30
  known-immunocompromise: 10
  ppi-use: 2
  prior-transplant: 6
  recent-antibiotics: 3
findings:
  altered-taste: 0.17
  anemia: 0.28
  angular-cheilitis: 0.1
  anorexia: 0.35
  burning-pain: 0.17
  candida: 0.88
  coated-tongue: 0.22
  course-days: 0.52
  course-hours: 0.06
  course-months: 0.09
  course-weeks: 0.33
  dehydration: 0.12
  dysphagia: 0.72
  dysphagia-solids: 0.48
  epigastric-pain: 0.2
  esophageal-ulcer: 0.13
  esophageal-white-plaques: 0.95
  esophagitis: 0.45
  fatigue: 0.25
  fear-of-eating: 0.18
  fever: 0.12
  food-impaction: 0.05
  fungal-hyphae: 0.78
  gi-bleeding: 0.04
  globus: 0.15
  heartburn: 0.24
  hiv-test: 0.28
  hyperglycemia: 0.18
  hypoalbuminemia: 0.22
  incidental-presentation: 0.14
  low-cd4-count: 0.32
  lymphopenia: 0.3
  mouth-pain: 0.2
  nausea: 0.26
  odynophagia: 0.75
  oral-thrush: 0.58
  refractory-to-acid-suppression: 0.22
  regurgitation: 0.14
  sore-throat: 0.22
  substernal-chest-pain: 0.42
  vomiting: 0.14
  weight-loss: 0.35
