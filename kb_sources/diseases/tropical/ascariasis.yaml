# yaml-language-server: $schema=../../schema/disease.json
name: Ascariasis
synonyms:
  - roundworm infection
  - Ascaris lumbricoides infection
  - biliary ascariasis
  - intestinal ascariasis
mondo: MONDO:0005654
icd10cm: [B77]
expected: 0.000002
ages: {"<15": 3, 15-44: 1, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 2, to: 58}
urgency: routine
course: chronic
causes:
  small-bowel-obstruction: 0.12
risks:
  immigrant: 20
  rural-residence: 5
  soil-exposure: 8
  south-asia-stay: 20
  tropical-travel: 50
  untreated-water: 10
findings:
  abdominal-distension: 0.3
  abdominal-mass: 0.1
  abdominal-pain: 0.75
  abdominal-tenderness: 0.4
  anemia: 0.32
  anorexia: 0.35
  ascaris: 0.92
  bile-duct-dilation: 0.17
  bilious-vomiting: 0.12
  bloating: 0.22
  bowel-air-fluid-levels: 0.12
  colicky-pain: 0.4
  constipation: 0.2
  cough: 0.14
  course-days: 0.35
  course-hours: 0.12
  course-months: 0.25
  course-weeks: 0.28
  diarrhea: 0.18
  dilated-small-bowel: 0.17
  dyspnea: 0.06
  eosinophilia: 0.42
  epigastric-pain: 0.22
  fatigue: 0.2
  fever: 0.18
  growth-delay: 0.12
  high-alkaline-phosphatase: 0.15
  high-ige: 0.38
  high-pancreatic-enzymes: 0.07
  high-transaminases: 0.14
  jaundice: 0.09
  leukocytosis: 0.3
  migratory-infiltrates: 0.04
  nausea: 0.45
  obstipation: 0.1
  pallor: 0.2
  periumbilical-pain: 0.3
  ruq-pain: 0.24
  stool-parasites: 0.72
  underweight: 0.15
  urticaria: 0.04
  vomiting: 0.45
  weight-loss: 0.22
  wheezing: 0.07
  worms-passed: 0.48
