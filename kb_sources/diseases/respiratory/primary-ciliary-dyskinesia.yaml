# yaml-language-server: $schema=../../schema/disease.json
name: Primary ciliary dyskinesia
synonyms:
  - Kartagener syndrome
  - immotile cilia syndrome
  - ciliary dyskinesia
mondo: MONDO:0016575
icd10cm: [Q34.8]
expected: 0.000008
ages: {"<15": 3, 15-44: 1.4, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 0.1, to: 42}
urgency: routine
course: chronic
causes:
  bronchiectasis: 0.7
  chronic-sinusitis: 0.75
  otitis-media-with-effusion: 0.5
risks:
  consanguinity: 15
  family-similar-illness: 5
  known-bronchiectasis: 60
findings:
  abnormal-semen-analysis: 0.22
  anosmia: 0.18
  atelectasis: 0.35
  bronchial-dilation: 0.8
  bronchial-wall-thickening: 0.55
  chronic-cough: 0.92
  chronic-nasal-obstruction: 0.62
  chronic-sinusitis: 0.78
  ciliary-defect: 0.88
  clubbing: 0.22
  coarse-crackles: 0.58
  conductive-hearing-loss: 0.35
  copious-sputum: 0.35
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.84
  course-weeks: 0.08
  displaced-apex: 0.35
  dull-eardrum: 0.35
  dyspnea: 0.42
  ear-discharge: 0.2
  ecg-right-axis: 0.3
  exertional-dyspnea: 0.35
  failure-to-thrive: 0.12
  fatigue: 0.25
  fever: 0.22
  haemophilus-or-moraxella: 0.42
  headache: 0.18
  hemoptysis: 0.12
  infertility: 0.32
  low-nasal-nitric-oxide: 0.9
  mucoid-impaction: 0.32
  nasal-polyps: 0.22
  obstructive-spirometry: 0.58
  postnasal-drip: 0.35
  productive-cough: 0.88
  pseudomonas: 0.25
  purulent-nasal-discharge: 0.58
  purulent-sputum: 0.58
  recurrent-ear-infections: 0.62
  recurrent-respiratory-infections: 0.88
  respiratory-distress: 0.14
  rhinorrhea: 0.72
  rhonchi: 0.32
  sinus-opacification: 0.8
  situs-inversus: 0.5
  symptoms-since-childhood: 0.85
  tree-in-bud: 0.32
  wheezing: 0.32
  speech-delay: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
