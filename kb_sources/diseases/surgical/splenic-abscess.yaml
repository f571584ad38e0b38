# yaml-language-server: $schema=../../schema/disease.json
name: Splenic abscess
synonyms:
  - abscess of the spleen
  - pyogenic splenic abscess
  - spleen abscess
mondo: MONDO:0002333
icd10cm: [D73.3]
expected: 0.00001
ages: {"<15": 0.3, 15-44: 1, 45-64: 1.3, 65+: 1.4}
usual_ages: {from: 21, to: 78}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
causes:
  sepsis: 0.35
risks:
  abdominal-trauma: 5
  injection-drug-use: 8
  known-blood-cancer: 5
  known-diabetes: 2.7
  known-immunocompromise: 5
  known-sickle-cell: 8
  prior-endocarditis: 20
  prior-pancreatitis: 3
  recent-sepsis: 8
findings:
  abdominal-guarding: 0.22
  abdominal-pain: 0.75
  abscess-on-imaging: 0.8
  anemia: 0.55
  anorexia: 0.42
  antibiotic-failure: 0.32
  atelectasis: 0.25
  bacteria-isolated: 0.55
  chills: 0.42
  cough: 0.15
  course-days: 0.45
  course-hours: 0.05
  course-months: 0.08
  course-weeks: 0.42
  dyspnea: 0.2
  elevated-hemidiaphragm: 0.24
  escherichia-coli: 0.14
  fatigue: 0.42
  fever: 0.85
  flank-pain: 0.17
  generalized-weakness: 0.19
  gram-negative-rods: 0.32
  gram-positive-rods: 0.02
  headache: 0.17
  hepatomegaly: 0.17
  high-alkaline-phosphatase: 0.3
  high-crp: 0.95
  high-esr: 0.74
  high-fever: 0.45
  high-procalcitonin: 0.6
  hyperglycemia: 0.28
  hypoalbuminemia: 0.45
  hypotension: 0.14
  intra-abdominal-collection: 0.5
  klebsiella: 0.12
  left-pleural-effusion: 0.4
  leukocytosis: 0.8
  luq-mass: 0.14
  luq-pain: 0.62
  luq-tenderness: 0.58
  malaise: 0.53
  myalgia: 0.14
  nausea: 0.32
  neutrophilia: 0.74
  night-sweats: 0.22
  pallor: 0.25
  pleuritic-chest-pain: 0.2
  positive-blood-culture: 0.48
  positive-wound-culture: 0.62
  prolonged-fever: 0.45
  rigors: 0.32
  salmonella: 0.09
  shoulder-pain: 0.18
  splenic-infarct: 0.22
  splenic-lesions: 0.95
  splenomegaly: 0.52
  staphylococcus-aureus: 0.18
  tachycardia: 0.58
  thrombocytosis: 0.2
  valve-vegetation: 0.17
  vomiting: 0.25
  weight-loss: 0.25
