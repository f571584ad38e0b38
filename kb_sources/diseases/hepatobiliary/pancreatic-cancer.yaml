# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic cancer
synonyms: [cancer of the head of the pancreas, carcinoma of the pancreas, pancreatic adenocarcinoma, pancreatic carcinoma, pancreatic ductal adenocarcinoma, PDAC]
mondo: MONDO:0009831
icd10cm: [C25.0, C25.1, C25.2, C25.3, C25.7, C25.8, C25.9]
icd9cm: ["157.0", "157.1", "157.2", "157.3", "157.8", "157.9"]
expected: 0.0003
ages: {"<15": 0.001, 15-44: 0.06, 45-64: 1.1, 65+: 3.8}
usual_ages: {from: 48, to: 87}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
causes:
  acute-cholangitis: 0.04
  acute-pancreatitis: 0.04
  deep-vein-thrombosis: 0.06
  diabetes-mellitus: 0.25
  gastric-outlet-obstruction: 0.06
  liver-metastases: 0.38
  malabsorption: 0.15
  peritoneal-carcinomatosis: 0.1
  portal-vein-thrombosis: 0.07
  pulmonary-embolism: 0.04
risks:
  chemotherapy: 4
  family-breast-ovarian-cancer: 1.6
  family-pancreatic-cancer: 6
  heavy-alcohol-use: 1.5
  heavy-smoking: 2
  obesity: 1.3
  prior-pancreatitis: 6
  smoking: 1.6
findings:
  abdominal-pain: 0.66
  abdominal-pain-radiating-to-back: 0.42
  adenocarcinoma-histology: 0.82
  anemia: 0.42
  anorexia: 0.66
  ascites: 0.03
  back-pain: 0.3
  bile-duct-dilation: 0.42
  biliary-stricture: 0.17
  bilirubinuria: 0.42
  bloating: 0.17
  cachexia: 0.28
  cola-colored-urine: 0.18
  conjugated-hyperbilirubinemia: 0.42
  course-days: 0.13
  course-hours: 0.02
  course-months: 0.43
  course-weeks: 0.42
  dark-urine: 0.42
  depressed-mood: 0.17
  desmoplastic-stroma: 0.6
  diarrhea: 0.17
  distant-metastases: 0.45
  distended-gallbladder: 0.42
  double-duct-sign: 0.42
  dyspepsia: 0.2
  early-satiety: 0.28
  epigastric-mass: 0.08
  epigastric-pain: 0.55
  epigastric-tenderness: 0.17
  excoriations: 0.17
  fatigue: 0.66
  fdg-avid-lesion: 0.2
  foul-smelling-stool: 0.03
  generalized-pruritus: 0.22
  generalized-weakness: 0.3
  gradual-onset: 0.42
  hepatomegaly: 0.17
  high-alkaline-phosphatase: 0.66
  high-ca-19-9: 0.8
  high-cea: 0.42
  high-ggt: 0.42
  high-hba1c: 0.17
  high-pancreatic-enzymes: 0.17
  high-transaminases: 0.42
  hyperbilirubinemia: 0.55
  hyperglycemia: 0.42
  hypoalbuminemia: 0.17
  jaundice: 0.5
  known-diabetes: 0.32
  kras-mutation: 0.25
  liver-metastases: 0.42
  local-invasion: 0.42
  malaise: 0.23
  marked-alkaline-phosphatase: 0.42
  migratory-thrombophlebitis: 0.03
  nausea: 0.42
  night-pain: 0.17
  nocturnal-abdominal-pain: 0.03
  nodal-metastases: 0.35
  pain-radiating-to-back: 0.42
  pain-relieved-leaning-forward: 0.1
  pain-waking-at-night: 0.17
  pain-worse-supine: 0.1
  painless-jaundice: 0.28
  pale-stools: 0.42
  palpable-gallbladder: 0.17
  pancreatic-atrophy: 0.25
  pancreatic-duct-dilation: 0.42
  pancreatic-mass: 0.93
  peritoneal-nodules: 0.12
  progressive-course: 0.4
  pruritus: 0.42
  recurrent-abdominal-pain: 0.17
  ruq-pain: 0.17
  steatorrhea: 0.17
  upper-back-pain: 0.14
  venous-thrombus-on-imaging: 0.03
  vomiting: 0.17
  weight-loss: 0.78
