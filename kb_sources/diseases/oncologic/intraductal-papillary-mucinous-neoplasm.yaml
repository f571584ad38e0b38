# yaml-language-server: $schema=../../schema/disease.json
name: Intraductal papillary mucinous neoplasm
synonyms: [IPMN, intraductal papillary mucinous tumor of the pancreas, branch-duct IPMN, main-duct IPMN]
mondo: MONDO:0004286
icd10cm: [D13.6]
expected: 0.000035
ages: {"<15": 0.001, 15-44: 0.08, 45-64: 1, 65+: 4}
usual_ages: {from: 48, to: 84}
urgency: routine
course: chronic
causes:
  acute-pancreatitis: 0.17
  pancreatic-cancer: 0.12
risks:
  prior-pancreatitis: 6
  known-diabetes: 1.7
  family-pancreatic-cancer: 3
findings:
  abdominal-pain: 0.45
  abdominal-pain-radiating-to-back: 0.17
  adenocarcinoma-histology: 0.17
  anorexia: 0.14
  back-pain: 0.15
  bile-duct-dilation: 0.11
  course-days: 0.09
  course-hours: 0.07
  course-months: 0.52
  course-weeks: 0.16
  cystic-mass: 0.6
  diarrhea: 0.08
  epigastric-pain: 0.35
  epigastric-tenderness: 0.17
  epithelial-dysplasia: 0.68
  gnas-mutation: 0.52
  high-alkaline-phosphatase: 0.14
  high-ca-19-9: 0.22
  high-cea: 0.2
  high-hba1c: 0.25
  high-pancreatic-enzymes: 0.24
  hyperglycemia: 0.24
  incidental-presentation: 0.58
  intraductal-papillary-histology: 0.75
  jaundice: 0.09
  kras-mutation: 0.65
  mucin-from-papilla: 0.25
  mucinous-epithelium: 0.88
  nausea: 0.15
  pancreatic-atrophy: 0.22
  pancreatic-calcifications: 0.05
  pancreatic-cyst: 0.88
  pancreatic-cystic-mass: 0.82
  pancreatic-duct-dilation: 0.62
  pancreatic-inflammation: 0.15
  papillary-architecture: 0.4
  recurrent-abdominal-pain: 0.2
  solid-cystic-mass: 0.2
  steatorrhea: 0.09
  vomiting: 0.1
  weight-loss: 0.2
