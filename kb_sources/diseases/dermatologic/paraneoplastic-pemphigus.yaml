# yaml-language-server: $schema=../../schema/disease.json
name: Paraneoplastic pemphigus
synonyms: [paraneoplastic autoimmune multiorgan syndrome, PAMS, tumor-associated pemphigus]
mondo: MONDO:0018974
icd10cm: [L10.81]
expected: 0.0000003
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.7, 65+: 1.7}
usual_ages: {from: 22, to: 77}
urgency: urgent
course: chronic
risks:
  known-blood-cancer: 60
findings:
  acantholysis: 0.8
  anorexia: 0.33
  bilateral-red-eyes: 0.5
  bullae: 0.5
  castleman-histology: 0.22
  conjunctival-scarring: 0.15
  constrictive-bronchiolitis: 0.22
  course-days: 0.08
  course-months: 0.45
  course-weeks: 0.47
  crusted-lips: 0.8
  desmoglein-antibody: 0.65
  dyspnea: 0.22
  fatigue: 0.52
  generalized-rash: 0.4
  genital-ulcer: 0.35
  intercellular-igg: 0.8
  interface-dermatitis: 0.65
  lichenoid-infiltrate: 0.5
  linear-basement-membrane-deposits: 0.35
  lymphadenopathy: 0.35
  lymphoma-histology: 0.35
  mouth-pain: 0.8
  nikolsky-sign: 0.25
  obstructive-spirometry: 0.2
  odynophagia: 0.5
  oral-erosions: 0.95
  pruritus: 0.25
  retroperitoneal-mass: 0.22
  skin-erosions: 0.65
  skin-sloughing: 0.2
  target-lesions: 0.35
  weight-loss: 0.65
