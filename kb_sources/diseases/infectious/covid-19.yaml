# yaml-language-server: $schema=../../schema/disease.json
name: COVID-19
synonyms: [coronavirus disease 2019, coronavirus infection, COVID, COVID-19 pneumonia, SARS-CoV-2 infection]
mondo: MONDO:0100096
icd10cm: [U07.1, J12.82]
expected: 0.005
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.1, 65+: 1.5}
usual_ages: {from: 8, to: 83}
urgency: urgent
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.03
  myocarditis: 0.002
  pulmonary-embolism: 0.01
  sepsis: 0.02
  viral-pneumonia: 0.2
risks:
  crowded-living: 2
  healthcare-worker: 2
  known-immunocompromise: 1.5
  nursing-home: 2.5
  obesity: 1.3
  recent-travel: 1.4
  sick-contact: 14
  unvaccinated: 3
findings:
  abdominal-pain: 0.08
  altered-taste: 0.27
  anorexia: 0.28
  anosmia: 0.28
  back-pain: 0.08
  bibasilar-crackles: 0.17
  bilateral-infiltrates: 0.17
  chest-pain: 0.12
  chest-tightness: 0.14
  chills: 0.42
  confusion: 0.03
  cough: 0.66
  course-days: 0.7
  course-hours: 0.22
  course-months: 0.01
  course-weeks: 0.07
  crackles: 0.17
  crazy-paving: 0.07
  diarrhea: 0.17
  dizziness: 0.12
  dry-cough: 0.42
  dyspnea: {rate: 0.361, source: NHAMCS 2016-2021 without 2019, n: 634}  # written as 0.3
  exertional-desaturation: 0.12
  exertional-dyspnea: 0.18
  fatigue: 0.66
  fever: 0.58
  flu-like-illness: 0.17
  generalized-weakness: 0.25
  ground-glass-opacities: 0.32
  headache: 0.42
  high-aa-gradient: 0.03
  high-ck: 0.03
  high-crp: 0.42
  high-d-dimer: 0.17
  high-esr: 0.17
  high-ferritin: 0.17
  high-fever: {rate: 0.0193, source: NHAMCS 2016-2021 without 2019, n: 607}  # written as 0.17
  high-il-6: 0.18
  high-ldh: 0.17
  high-transaminases: 0.17
  high-troponin: 0.03
  hoarseness: 0.14
  hypocapnia: 0.03
  hypoxemia: {rate: 0.17, source: NHAMCS 2016-2021 without 2019, n: 606}  # written as 0.17
  ill-appearance: 0.12
  interstitial-opacities: 0.03
  joint-pain: 0.14
  leukopenia: 0.03
  low-grade-fever: 0.17
  lymphopenia: 0.42
  malaise: 0.42
  myalgia: 0.42
  nasal-congestion: 0.42
  nausea: 0.17
  night-sweats: 0.07
  peripheral-consolidation: 0.15
  pharyngeal-erythema: 0.17
  poor-concentration: 0.08
  productive-cough: 0.17
  rash: 0.03
  red-eye: 0.03
  respiratory-distress: 0.09
  respiratory-failure: 0.03
  rhinorrhea: 0.42
  rhonchi: 0.03
  sars-cov-2-test: 0.93
  severe-hypoxemia: {rate: 0.0215, source: NHAMCS 2016-2021 without 2019, n: 606}  # written as 0.03
  sneezing: 0.2
  sore-throat: 0.48
  sweating: 0.17
  tachycardia: {rate: 0.267, source: NHAMCS 2016-2021 without 2019, n: 540}  # written as 0.17
  tachypnea: {rate: 0.197, source: NHAMCS 2016-2021 without 2019, n: 545}  # written as 0.17
  thrombocytopenia: 0.17
  vomiting: {rate: 0.0929, source: NHAMCS 2016-2021 without 2019, n: 634}  # written as 0.03
