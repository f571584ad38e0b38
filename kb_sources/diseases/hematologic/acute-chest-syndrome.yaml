# yaml-language-server: $schema=../../schema/disease.json
name: Acute chest syndrome
synonyms: [sickle chest syndrome, sickle cell chest crisis, sickle cell lung crisis]
mondo: MONDO:0005632
icd10cm: [D57.01, D57.211, D57.411]
prior: 0.00004
ages: {"<15": 2, 15-44: 1.5, 45-64: 0.3, 65+: 0.03}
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
  back-pain: 0.3
  bilateral-infiltrates: 0.45
  bone-pain: 0.4
  chest-pain: 0.62
  chills: 0.22
  cough: 0.6
  course-days: 0.53
  course-hours: 0.45
  course-weeks: 0.02
  crackles: 0.55
  decreased-breath-sounds: 0.3
  dyspnea: 0.58
  fever: 0.75
  hemoglobin-s: 0.93
  high-crp: 0.8
  high-ldh: 0.75
  hypoxemia: 0.68
  jaundice: 0.3
  known-sickle-cell: 0.95
  leg-pain: 0.3
  leukocytosis: 0.78
  lobar-consolidation: 0.5
  pain-crisis: 0.55
  pallor: 0.3
  pleural-effusion: 0.3
  pleuritic-chest-pain: 0.4
  productive-cough: 0.22
  pulmonary-infiltrate: 0.95
  respiratory-distress: 0.3
  reticulocytosis: 0.7
  rib-pain: 0.18
  severe-anemia: 0.35
  sickle-cells: 0.6
  tachycardia: 0.65
  tachypnea: 0.62
  thrombocytopenia: 0.15
  unconjugated-hyperbilirubinemia: 0.55
  wheezing: 0.2
