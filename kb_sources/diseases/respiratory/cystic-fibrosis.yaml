# yaml-language-server: $schema=../../schema/disease.json
name: Cystic fibrosis
synonyms:
  - mucoviscidosis
  - fibrocystic disease of the pancreas
  - CF pulmonary exacerbation
  - CF
mondo: MONDO:0009061
icd10cm: [E84]
expected: 0.00015
ages: {"<15": 3, 15-44: 1.6, 45-64: 0.15, 65+: 0.02}
usual_ages: {from: 0.02, to: 24}
urgency: urgent
course: chronic
causes:
  allergic-bronchopulmonary-aspergillosis: 0.07
  bronchiectasis: 0.55
  chronic-sinusitis: 0.35
  malabsorption: 0.6
  nasal-polyps: 0.18
risks:
  consanguinity: 4
  family-similar-illness: 4
  known-cystic-fibrosis: 1000
  northern-european-ancestry: 2.5
findings:
  abdominal-distension: 0.22
  abdominal-pain: 0.25
  abnormal-newborn-screen: 0.35
  abnormal-semen-analysis: 0.14
  anorexia: 0.25
  barrel-chest: 0.17
  bloating: 0.2
  bronchial-dilation: 0.68
  bronchial-wall-thickening: 0.55
  burkholderia-cepacia: 0.04
  cftr-mutation: 0.93
  chronic-cough: 0.78
  chronic-diarrhea: 0.32
  chronic-sinusitis: 0.42
  clubbing: 0.45
  coarse-crackles: 0.45
  constipation: 0.18
  copious-sputum: 0.35
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.65
  course-weeks: 0.15
  delayed-meconium: 0.14
  dyspnea: 0.45
  failure-to-thrive: 0.48
  fatigue: 0.35
  fecal-elastase-low: 0.78
  fecal-fat-high: 0.6
  fever: 0.22
  flatulence: 0.3
  foul-smelling-stool: 0.42
  growth-delay: 0.5
  haemophilus-or-moraxella: 0.22
  hemoptysis: 0.14
  high-bicarbonate: 0.1
  high-crp: 0.38
  high-sweat-chloride: 0.93
  high-transaminases: 0.17
  hyperglycemia: 0.16
  hypoalbuminemia: 0.17
  hypochloremia: 0.12
  hypokalemia: 0.08
  hyponatremia: 0.1
  hypoxemia: 0.22
  increased-appetite: 0.15
  infertility: 0.15
  leukocytosis: 0.3
  low-vitamin-a: 0.22
  low-vitamin-d: 0.45
  low-vitamin-e: 0.25
  lung-hyperinflation: 0.45
  mucoid-impaction: 0.42
  nasal-congestion: 0.38
  nasal-polyps: 0.2
  obstructive-spirometry: 0.65
  productive-cough: 0.65
  pseudomonas: 0.48
  purulent-sputum: 0.5
  rectal-protrusion: 0.04
  recurrent-respiratory-infections: 0.75
  rhonchi: 0.3
  salty-skin: 0.3
  sinus-opacification: 0.6
  staphylococcus-aureus: 0.52
  steatorrhea: 0.55
  symptoms-since-childhood: 0.58
  tachypnea: 0.25
  tree-in-bud: 0.35
  underweight: 0.45
  unused-colon: 0.05
  upper-lobe-opacity: 0.38
  weight-loss: 0.32
  weight-loss-despite-appetite: 0.2
  wheezing: 0.38
