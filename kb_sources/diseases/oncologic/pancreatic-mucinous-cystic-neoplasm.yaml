# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic mucinous cystic neoplasm
synonyms: [mucinous cystadenoma of the pancreas, mucinous cystic neoplasm of the pancreas, pancreatic mucinous cystadenocarcinoma]
mondo: MONDO:0044879
icd10cm: [D13.6]
expected: 0.000006
ages: {"<15": 0.005, 15-44: 1, 45-64: 1.8, 65+: 0.7}
usual_ages: {from: 27, to: 70}
sexes: {male: 1, female: 15}
urgency: routine
course: chronic
causes:
  acute-pancreatitis: 0.08
findings:
  abdominal-cystic-mass: 0.25
  abdominal-distension: 0.18
  abdominal-mass: 0.22
  abdominal-pain: 0.55
  adenocarcinoma-histology: 0.12
  anorexia: 0.12
  back-pain: 0.15
  bloating: 0.15
  calcified-mass: 0.2
  circumscribed-mass: 0.72
  ck7-positive: 0.65
  course-days: 0.07
  course-hours: 0.04
  course-months: 0.58
  course-weeks: 0.18
  early-satiety: 0.16
  epigastric-mass: 0.12
  epigastric-pain: 0.38
  epigastric-tenderness: 0.18
  epithelial-dysplasia: 0.52
  high-ca-19-9: 0.22
  high-cea: 0.42
  high-pancreatic-enzymes: 0.1
  hormone-receptor-positive: 0.68
  hyperglycemia: 0.14
  incidental-presentation: 0.42
  inhibin-positive: 0.35
  kras-mutation: 0.42
  luq-mass: 0.14
  luq-pain: 0.27
  mucinous-epithelium: 0.92
  nausea: 0.16
  ovarian-type-stroma: 0.92
  pancreatic-cyst: 0.93
  pancreatic-cystic-mass: 0.92
  solid-cystic-mass: 0.22
  splenomegaly: 0.05
  vomiting: 0.1
  weight-loss: 0.11
