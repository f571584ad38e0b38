# yaml-language-server: $schema=../../schema/disease.json
name: Cryopyrin-associated periodic syndrome
synonyms: [CAPS autoinflammatory syndrome, Muckle-Wells syndrome, familial cold autoinflammatory syndrome, NOMID]
mondo: MONDO:0016168
icd10cm: [M04.2]
expected: 0.0000004
ages: {"<15": 4, 15-44: 1, 45-64: 0.3, 65+: 0.08}
usual_ages: {from: 0.02, to: 35}
urgency: routine
course: relapsing
findings:
  anemia: 0.25
  anorexia: 0.28
  bilateral-red-eyes: 0.6
  chills: 0.24
  course-days: 0.02
  course-months: 0.95
  course-weeks: 0.03
  csf-pleocytosis: 0.25
  family-similar-illness: 0.6
  fatigue: 0.6
  frontal-bossing: 0.12
  generalized-weakness: 0.27
  headache: 0.6
  high-crp: 0.88
  high-esr: 0.8
  high-serum-amyloid-a: 0.8
  joint-pain: 0.8
  joint-swelling: 0.25
  leukocytosis: 0.6
  malaise: 0.4
  myalgia: 0.45
  neutrophilic-dermal-infiltrate: 0.45
  nlrp3-mutation: 0.88
  nonitchy-rash: 0.6
  papilledema: 0.25
  periodic-fever: 0.8
  proteinuria: 0.12
  sensorineural-hearing-loss: 0.45
  sweating: 0.14
  symptoms-since-childhood: 0.88
  urticaria: 0.88
  worse-with-cold: 0.45
