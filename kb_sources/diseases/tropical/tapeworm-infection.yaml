# yaml-language-server: $schema=../../schema/disease.json
name: Tapeworm infection
synonyms:
  - taeniasis
  - intestinal tapeworm
  - diphyllobothriasis
  - beef tapeworm infection
  - hymenolepiasis
  - cestode infection
icd10cm: [B68, B70.0, B71]
expected: 0.000002
ages: {"<15": 1, 15-44: 1.3, 45-64: 1, 65+: 0.6}
usual_ages: {from: 7, to: 66}
urgency: routine
course: chronic
risks:
  immigrant: 12
  raw-freshwater-food: 100
  suspect-food: 5
  tropical-travel: 15
  undercooked-beef: 70
  undercooked-pork: 80
findings:
  abdominal-pain: 0.42
  anal-itching: 0.27
  anemia: 0.14
  anorexia: 0.14
  bloating: 0.24
  constipation: 0.09
  course-days: 0.2
  course-hours: 0.08
  course-months: 0.45
  course-weeks: 0.27
  crampy-abdominal-pain: 0.2
  diarrhea: 0.22
  dizziness: 0.09
  dyspepsia: 0.12
  eosinophilia: 0.24
  epigastric-pain: 0.2
  fatigue: 0.24
  flatulence: 0.14
  generalized-weakness: 0.12
  headache: 0.09
  high-ige: 0.2
  incidental-presentation: 0.14
  increased-appetite: 0.14
  low-b12: 0.07
  macrocytosis: 0.05
  nausea: 0.28
  pallor: 0.08
  stool-parasites: 0.78
  taenia: 0.93
  urticaria: 0.03
  vomiting: 0.08
  weight-loss: 0.22
  worms-passed: 0.8
