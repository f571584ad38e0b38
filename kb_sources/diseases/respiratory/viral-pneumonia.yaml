# yaml-language-server: $schema=../../schema/disease.json
name: Viral pneumonia
synonyms:
  - viral pneumonitis
  - adenovirus pneumonia
  - metapneumovirus pneumonia
  - parainfluenza pneumonia
  - viral lower respiratory infection
mondo: MONDO:0006012
icd10cm: [J12.0, J12.2, J12.3, J12.89, J12.9]
expected: 0.0007
ages: {"<15": 2.2, 15-44: 0.45, 45-64: 0.7, 65+: 2}
usual_ages: {from: 0.7, to: 85}
urgency: urgent
course: acute
broader: community-acquired-pneumonia
causes:
  acute-respiratory-distress-syndrome: 0.06
risks:
  crowded-living: 2
  daycare-contact: 2.5
  known-copd: 2
  known-immunocompromise: 4
  nursing-home: 2.5
  prior-stem-cell-transplant: 10
  recent-respiratory-infection: 4
  sick-contact: 4.5
findings:
  anorexia: 0.38
  antibiotic-failure: 0.32
  bibasilar-crackles: 0.48
  bilateral-infiltrates: 0.72
  bronchial-wall-thickening: 0.35
  chest-pain: 0.17
  chest-retractions: 0.2
  chest-tightness: 0.2
  chills: 0.35
  confusion: 0.08
  cough: 0.9
  course-days: 0.77
  course-hours: 0.15
  course-weeks: 0.08
  crackles: 0.65
  cyanosis: 0.06
  diarrhea: 0.15
  dry-cough: 0.6
  dyspnea: 0.7
  exertional-dyspnea: 0.25
  fatigue: 0.58
  fever: 0.8
  flu-like-illness: 0.42
  generalized-weakness: 0.26
  ground-glass-opacities: 0.72
  headache: 0.32
  high-ck: 0.15
  high-crp: 0.62
  high-esr: 0.45
  high-fever: 0.3
  high-ldh: 0.42
  high-transaminases: 0.22
  hypoxemia: 0.55
  influenza-test: 0.15
  interstitial-opacities: 0.58
  leukocytosis: 0.2
  leukopenia: 0.15
  lobar-consolidation: 0.2
  lymphopenia: 0.42
  malaise: 0.58
  mucoid-sputum: 0.18
  myalgia: 0.42
  nasal-congestion: 0.38
  nausea: 0.17
  nocturnal-cough: 0.12
  other-respiratory-virus: 0.62
  pharyngeal-erythema: 0.25
  pleural-effusion: 0.1
  pleuritic-chest-pain: 0.1
  poor-feeding: 0.17
  productive-cough: 0.3
  progressive-dyspnea: 0.25
  pulmonary-infiltrate: 0.93
  purulent-sputum: 0.1
  red-eye: 0.07
  respiratory-distress: 0.3
  respiratory-failure: 0.14
  rhinorrhea: 0.48
  rhonchi: 0.28
  rsv-test: 0.12
  sore-throat: 0.32
  sputum-without-organisms: 0.3
  sweating: 0.14
  tachycardia: 0.52
  tachypnea: 0.55
  thrombocytopenia: 0.15
  tree-in-bud: 0.2
  vomiting: 0.15
  wheezing: 0.35
