# yaml-language-server: $schema=../../schema/disease.json
name: Epistaxis
synonyms:
  - nosebleed
  - nasal hemorrhage
  - anterior epistaxis
  - posterior epistaxis
  - bloody nose
icd10cm: [R04.0]
expected: 0.0028
ages: {"<15": 1, 15-44: 0.45, 45-64: 0.9, 65+: 3}
usual_ages: {from: 4, to: 86}
sexes: {male: 1.15, female: 1}
urgency: urgent
course: acute
risks:
  anticoagulant-use: 6
  antiplatelet-use: 3
  aspirin-use: 2
  cocaine-use: 3
  facial-trauma: 5
  heavy-alcohol-use: 1.6
  home-oxygen: 4
  known-atopy: 1.4
  known-bleeding-disorder: 6
  known-hypertension: 1.6
  known-liver-disease: 2
  nose-picking: 20
  recent-respiratory-infection: 1.7
findings:
  anemia: 0.15
  anxiety: 0.18
  bad-taste: 0.08
  bruising: 0.06
  course-days: 0.13
  course-hours: 0.8
  course-months: 0.03
  course-weeks: 0.04
  dizziness: 0.13
  elevated-blood-pressure: {rate: 0.763, source: NHAMCS 2016-2021 without 2019, n: 178}  # written as 0.48
  episodic-course: 0.3
  epistaxis: 0.95
  fatigue: 0.08
  headache: 0.1
  hematemesis: 0.05
  hemoptysis: 0.07
  hypotension: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 178}  # written as 0.03
  melena: 0.02
  nasal-bleeding-point: 0.78
  nasal-congestion: 0.2
  nasal-crusting: 0.25
  nausea: 0.11
  pallor: 0.06
  palpitations: 0.04
  postnasal-drip: 0.14
  presyncope: 0.05
  prolonged-bleeding: 0.12
  prolonged-pt: 0.16
  recurrent-epistaxis: 0.42
  rhinorrhea: 0.1
  septal-deviation: 0.15
  severe-hypertension: {rate: 0.198, source: NHAMCS 2016-2021 without 2019, n: 178}  # written as 0.12
  sneezing: 0.08
  sudden-onset: 0.68
  swollen-nasal-mucosa: 0.15
  syncope: 0.02
  tachycardia: {rate: 0.164, source: NHAMCS 2016-2021 without 2019, n: 173}  # written as 0.15
  thrombocytopenia: 0.05
  unilateral-nasal-obstruction: 0.08
  very-high-inr: 0.03
  vomiting: 0.07
