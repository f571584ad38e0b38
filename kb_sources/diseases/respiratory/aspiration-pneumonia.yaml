# yaml-language-server: $schema=../../schema/disease.json
name: Aspiration pneumonia
synonyms:
  - aspiration pneumonitis
  - inhalation pneumonia
  - Mendelson syndrome
  - chemical aspiration pneumonitis
mondo: MONDO:0000265
icd10cm: [J69.0]
expected: 0.0035
ages: {"<15": 0.1, 15-44: 0.2, 45-64: 0.7, 65+: 4.5}
usual_ages: {from: 38, to: 94}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
broader: pneumonia
causes:
  acute-respiratory-distress-syndrome: 0.06
  lung-abscess: 0.03
  sepsis: 0.18
risks:
  alcohol-binge: 3
  drug-overdose: 5
  feeding-tube: 18
  frailty: 5
  general-anesthesia: 3
  heavy-alcohol-use: 3
  immobility: 4
  known-cerebral-palsy: 8
  known-dementia: 8
  known-epilepsy: 3
  known-head-neck-cancer: 8
  known-neuromuscular-disease: 8
  known-parkinson-disease: 8
  known-reflux: 1.7
  nursing-home: 9
  poor-dentition: 2.5
  prior-stroke: 5
  sedative-use: 2.5
findings:
  altered-mental-status: 0.48
  anaerobes: 0.14
  anorexia: 0.32
  aspiration-risk: 0.82
  atelectasis: 0.25
  bilateral-infiltrates: 0.38
  chest-dullness: 0.18
  chills: 0.18
  choking-episode: 0.28
  coarse-crackles: 0.52
  confusion: 0.3
  cough: 0.7
  cough-with-swallowing: 0.42
  course-days: 0.48
  course-hours: 0.42
  course-months: 0.01
  course-weeks: 0.09
  crackles: 0.65
  cyanosis: 0.1
  decreased-activity: 0.15
  decreased-breath-sounds: 0.42
  dehydration: 0.28
  dependent-segment-opacity: 0.78
  drooling: 0.1
  dysphagia: 0.5
  dyspnea: 0.7
  fall: 0.08
  fatigue: 0.32
  fever: 0.64
  focal-crackles: 0.4
  foul-sputum: 0.14
  generalized-weakness: 0.32
  gram-negative-rods: 0.25
  ground-glass-opacities: 0.3
  gurgling-in-throat: 0.1
  headache: 0.05
  high-bun: 0.42
  high-creatinine: 0.25
  high-crp: 0.74
  high-esr: 0.5
  high-lactate: 0.25
  high-procalcitonin: 0.52
  hoarseness: 0.08
  hypercapnia: 0.12
  hypernatremia: 0.1
  hypoalbuminemia: 0.48
  hypotension: 0.15
  hypoxemia: 0.72
  left-shift: 0.3
  lethargy: 0.32
  leukocytosis: 0.6
  lobar-consolidation: 0.55
  low-grade-fever: 0.22
  lung-cavity: 0.04
  malaise: 0.4
  myalgia: 0.06
  nausea: 0.28
  neutrophilia: 0.56
  pleural-effusion: 0.22
  pleuritic-chest-pain: 0.1
  positive-sputum-culture: 0.38
  productive-cough: 0.5
  pulmonary-infiltrate: 0.93
  purulent-sputum: 0.35
  recurrent-respiratory-infections: 0.25
  regurgitation: 0.12
  respiratory-distress: 0.4
  respiratory-failure: 0.25
  rhonchi: 0.42
  staphylococcus-aureus: 0.08
  sudden-dyspnea: 0.2
  sweating: 0.12
  tachycardia: 0.44
  tachypnea: 0.65
  tree-in-bud: 0.15
  vomiting: 0.28
  weak-cough: 0.25
  weight-loss: 0.17
  wheezing: 0.18
