# yaml-language-server: $schema=../../schema/disease.json
name: Allergic bronchopulmonary aspergillosis
synonyms:
  - ABPA
  - allergic bronchopulmonary mycosis
  - allergic aspergillosis
mondo: MONDO:0015243
icd10cm: [B44.81]
expected: 0.000025
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 15, to: 70}
urgency: routine
course: relapsing
causes:
  bronchiectasis: 0.6
risks:
  inhaled-steroid-use: 6
  inhaler-use: 6
  known-atopy: 4
  known-bronchiectasis: 15
  known-cystic-fibrosis: 100
  mold-exposure: 5
findings:
  allergen-specific-ige: 0.85
  antibiotic-failure: 0.3
  aspergillus: 0.48
  aspergillus-antibodies: 0.9
  asthmatic-sputum: 0.55
  atelectasis: 0.22
  bronchial-dilation: 0.75
  bronchial-wall-thickening: 0.55
  centrilobular-nodules: 0.3
  chest-tightness: 0.35
  chronic-cough: 0.55
  clubbing: 0.07
  coarse-crackles: 0.25
  cough: 0.88
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.55
  course-weeks: 0.3
  dyspnea: 0.72
  eosinophilia: 0.82
  episodic-course: 0.42
  fatigue: 0.32
  hemoptysis: 0.18
  high-esr: 0.35
  high-exhaled-nitric-oxide: 0.5
  high-ige: 0.95
  known-asthma: 0.85
  leukocytosis: 0.3
  lobar-consolidation: 0.3
  low-grade-fever: 0.28
  malaise: 0.3
  marked-eosinophilia: 0.38
  migratory-infiltrates: 0.42
  mucoid-impaction: 0.62
  mucus-plug-expectoration: 0.45
  nasal-congestion: 0.25
  night-sweats: 0.1
  obstructive-spirometry: 0.68
  pleuritic-chest-pain: 0.15
  productive-cough: 0.68
  prolonged-expiration: 0.3
  pulmonary-infiltrate: 0.65
  purulent-sputum: 0.3
  recurrent-respiratory-infections: 0.3
  reversible-obstruction: 0.35
  rhonchi: 0.32
  septate-hyphae: 0.3
  serum-precipitins: 0.58
  steroid-responsive: 0.72
  tree-in-bud: 0.3
  upper-lobe-opacity: 0.42
  very-high-ige: 0.55
  weight-loss: 0.18
  wheezing: 0.78
