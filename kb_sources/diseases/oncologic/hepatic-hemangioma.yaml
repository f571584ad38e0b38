# yaml-language-server: $schema=../../schema/disease.json
name: Hepatic hemangioma
synonyms: [liver hemangioma, cavernous hemangioma of the liver, giant hepatic hemangioma]
mondo: MONDO:0002404
icd10cm: [D18.03]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.5, 65+: 0.8}
usual_ages: {from: 29, to: 72}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
broader: hemangioma
risks:
  estrogen-use: 1.4
  multiparity: 1.3
findings:
  abdominal-distension: 0.1
  abdominal-mass: 0.07
  anemia: 0.06
  bloating: 0.1
  blood-filled-spaces: 0.5
  calcified-mass: 0.07
  cavernous-spaces: 0.8
  cd34-positive: 0.7
  circumscribed-mass: 0.72
  course-days: 0.06
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.12
  dyspepsia: 0.1
  early-satiety: 0.09
  endothelial-markers: 0.75
  epigastric-pain: 0.11
  hemoperitoneum: 0.01
  hepatomegaly: 0.13
  heterogeneous-mass: 0.2
  high-d-dimer: 0.1
  hypervascular-mass: 0.35
  incidental-presentation: 0.75
  liver-mass: 0.95
  liver-nodular-enhancement: 0.88
  low-fibrinogen: 0.03
  nausea: 0.08
  ruq-mass: 0.05
  ruq-pain: 0.24
  ruq-tenderness: 0.08
  thrombocytopenia: 0.04
  vascular-proliferation: 0.5
