# yaml-language-server: $schema=../../schema/disease.json
name: Acute chest syndrome
synonyms: [sickle chest syndrome, sickle cell chest crisis, sickle cell lung crisis]
mondo: MONDO:0005632
icd10cm: [D57.01, D57.211, D57.411]
expected: 0.00004
ages: {"<15": 2, 15-44: 1.5, 45-64: 0.3, 65+: 0.03}
usual_ages: {from: 2, to: 42}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.07
risks:
  african-ancestry: 6
  known-asthma: 2
  recent-surgery: 2
  hydroxyurea-use: 50
  recent-respiratory-infection: 2
findings:
  abdominal-pain: 0.22
  altered-mental-status: 0.07
  anemia: 0.93
  anorexia: 0.26
  arm-pain: 0.2
  atelectasis: 0.3
  back-pain: 0.3
  bilateral-infiltrates: 0.45
  bone-pain: 0.4
  chest-dullness: 0.22
  chest-pain: 0.62
  chest-retractions: 0.18
  chills: 0.22
  cough: 0.6
  course-days: 0.53
  course-hours: 0.45
  course-weeks: 0.02
  crackles: 0.55
  decreased-breath-sounds: 0.3
  dizziness: 0.19
  dyspnea: 0.58
  exertional-dyspnea: 0.23
  fatigue: 0.4
  fever: 0.75
  flow-murmur: 0.25
  generalized-weakness: 0.18
  grunting: 0.07
  headache: 0.12
  hemoglobin-s: 0.93
  hemoptysis: 0.04
  high-aa-gradient: 0.55
  high-crp: 0.8
  high-d-dimer: 0.7
  high-ldh: 0.75
  howell-jolly-bodies: 0.4
  hypoxemia: 0.68
  jaundice: 0.3
  known-sickle-cell: 0.95
  leg-pain: 0.3
  leukocytosis: 0.78
  lobar-consolidation: 0.5
  malaise: 0.38
  myalgia: 0.12
  mycoplasma-test: 0.07
  neutrophilia: 0.6
  nucleated-red-cells: 0.45
  pain-crisis: 0.55
  pallor: 0.3
  pleural-effusion: 0.3
  pleuritic-chest-pain: 0.4
  productive-cough: 0.22
  pulmonary-infiltrate: 0.95
  respiratory-distress: 0.3
  respiratory-failure: 0.13
  reticulocytosis: 0.7
  rib-pain: 0.18
  right-heart-strain: 0.1
  severe-anemia: 0.35
  severe-pain: 0.4
  shallow-breathing: 0.25
  sickle-cells: 0.6
  sweating: 0.14
  tachycardia: 0.65
  tachypnea: 0.62
  target-cells: 0.4
  thrombocytopenia: 0.15
  unconjugated-hyperbilirubinemia: 0.55
  vomiting: 0.12
  wheezing: 0.2
