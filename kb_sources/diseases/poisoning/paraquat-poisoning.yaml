# yaml-language-server: $schema=../../schema/disease.json
name: Paraquat poisoning
synonyms: [paraquat intoxication, paraquat toxicity, bipyridyl herbicide poisoning]
mondo: MONDO:0017862
icd10cm: [T60.3X]
expected: 0.0000006
ages: {"<15": 0.3, 15-44: 2.1, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 14, to: 64}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: acute
causes:
  acute-kidney-injury: 0.75
  acute-respiratory-distress-syndrome: 0.45
risks:
  known-depression: 3
  rural-residence: 4
findings:
  bilateral-infiltrates: 0.42
  burning-mouth: 0.35
  corrosive-mucosal-injury: 0.3
  course-days: 0.45
  course-hours: 0.5
  course-weeks: 0.05
  dysphagia: 0.35
  dyspnea: 0.58
  epigastric-pain: 0.42
  ground-glass-opacities: 0.42
  high-creatinine: 0.82
  high-lactate: 0.32
  high-transaminases: 0.58
  hypokalemia: 0.27
  hypoxemia: 0.52
  interstitial-opacities: 0.32
  jaundice: 0.32
  leukocytosis: 0.62
  multiorgan-failure: 0.42
  nausea: 0.52
  odynophagia: 0.38
  oliguria: 0.38
  oral-erosions: 0.48
  oral-ulcers: 0.68
  paraquat-exposure: 0.95
  pneumomediastinum: 0.15
  sore-throat: 0.42
  suicide-attempt: 0.72
  tachypnea: 0.48
  toxic-ingestion: 0.88
  vomiting: 0.82
