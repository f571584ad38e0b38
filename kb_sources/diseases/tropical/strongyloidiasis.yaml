# yaml-language-server: $schema=../../schema/disease.json
name: Strongyloidiasis
synonyms:
  - Strongyloides stercoralis infection
  - Strongyloides hyperinfection
  - disseminated strongyloidiasis
  - larva currens
mondo: MONDO:0005974
icd10cm: [B78]
expected: 0.000004
ages: {"<15": 0.3, 15-44: 0.9, 45-64: 1.4, 65+: 1.5}
usual_ages: {from: 16, to: 79}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
risks:
  barefoot-walking: 50
  corticosteroid-use: 10
  immigrant: 22
  known-immunocompromise: 4
  latin-america-stay: 20
  prior-transplant: 4
  rural-residence: 4
  southeast-asia-stay: 20
  tropical-travel: 35
findings:
  abdominal-distension: 0.2
  abdominal-pain: 0.55
  alveolar-hemorrhage: 0.05
  anal-itching: 0.09
  anemia: 0.38
  anorexia: 0.33
  bilateral-infiltrates: 0.22
  bloating: 0.27
  bowel-wall-thickening: 0.17
  chronic-diarrhea: 0.27
  confusion: 0.1
  constipation: 0.11
  cough: 0.33
  course-days: 0.18
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.28
  diarrhea: 0.45
  dilated-small-bowel: 0.09
  dyspnea: 0.28
  edema: 0.12
  eosinophilia: 0.68
  epigastric-pain: 0.35
  escherichia-coli: 0.1
  fatigue: 0.38
  fever: 0.28
  gastric-erosions: 0.14
  gi-bleeding: 0.1
  gram-negative-rods: 0.14
  ground-glass-opacities: 0.17
  hemoptysis: 0.07
  high-crp: 0.4
  high-ige: 0.55
  htlv-1: 0.09
  hypoalbuminemia: 0.35
  hyponatremia: 0.2
  hypotension: 0.12
  hypoxemia: 0.17
  leukocytosis: 0.35
  malaise: 0.3
  marked-eosinophilia: 0.27
  nausea: 0.35
  positive-blood-culture: 0.14
  pruritus: 0.28
  purpura: 0.07
  rash: 0.22
  respiratory-failure: 0.12
  serpiginous-track: 0.12
  stool-parasites: 0.58
  strongyloides: 0.95
  tissue-eosinophilia: 0.27
  urticaria: 0.17
  vomiting: 0.3
  weight-loss: 0.35
  wheezing: 0.2
