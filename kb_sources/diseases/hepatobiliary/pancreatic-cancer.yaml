# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic cancer
synonyms:
  - cancer of the head of the pancreas
  - carcinoma of the pancreas
  - pancreatic adenocarcinoma
  - pancreatic carcinoma
mondo: MONDO:0009831
icd10cm: [C25.0, C25.1, C25.2, C25.3, C25.7, C25.8, C25.9]
icd9cm: ["157.0", "157.1", "157.2", "157.3", "157.8", "157.9"]
urgency: urgent
course: chronic
causes:
  acute-cholangitis: 0.04
  acute-pancreatitis: 0.04
  deep-vein-thrombosis: 0.06
  diabetes-mellitus: 0.25
  malabsorption: 0.15
  pulmonary-embolism: 0.04
risks:
  family-pancreatic-cancer: 6
  heavy-alcohol-use: 1.5
  heavy-smoking: 2
  obesity: 1.3
  prior-pancreatitis: 6
  smoking: 1.6
findings:
  abdominal-lymphadenopathy: 0.025
  abdominal-mass: 0.2
  abdominal-pain: 0.8
  abdominal-pain-radiating-to-back: 0.5
  anemia: 0.5
  anorexia: 0.8
  ascites: 0.025
  back-pain: 0.2
  bile-duct-dilation: 0.5
  biliary-stricture: 0.2
  bilirubinuria: 0.5
  bloating: 0.2
  cachexia: 0.5
  conjugated-hyperbilirubinemia: 0.5
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  dark-urine: 0.5
  depressed-mood: 0.2
  diarrhea: 0.2
  distended-gallbladder: 0.5
  double-duct-sign: 0.5
  early-satiety: 0.2
  epigastric-mass: 0.2
  epigastric-pain: 0.5
  epigastric-tenderness: 0.2
  excoriations: 0.2
  fatigue: 0.8
  foul-smelling-stool: 0.025
  generalized-weakness: 0.2
  gradual-onset: 0.5
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.8
  high-ca-19-9: 0.8
  high-cea: 0.5
  high-ggt: 0.5
  high-hba1c: 0.2
  high-pancreatic-enzymes: 0.2
  high-transaminases: 0.5
  hyperbilirubinemia: 0.8
  hyperglycemia: 0.5
  hypoalbuminemia: 0.2
  jaundice: 0.5
  known-diabetes: 0.2
  liver-metastases: 0.5
  marked-alkaline-phosphatase: 0.5
  migratory-thrombophlebitis: 0.025
  nausea: 0.5
  night-pain: 0.2
  nocturnal-abdominal-pain: 0.025
  pain-radiating-to-back: 0.5
  pain-relieved-leaning-forward: 0.025
  pain-waking-at-night: 0.2
  pain-worse-supine: 0.025
  painless-jaundice: 0.5
  pale-stools: 0.5
  pallor: 0.2
  palpable-gallbladder: 0.2
  palpable-venous-cord: 0.025
  pancreatic-duct-dilation: 0.5
  pancreatic-mass: 0.985
  postprandial-pain: 0.025
  prolonged-pt: 0.2
  pruritus: 0.5
  recurrent-abdominal-pain: 0.2
  ruq-pain: 0.2
  steatorrhea: 0.2
  supraclavicular-lymphadenopathy: 0.025
  thin-habitus: 0.2
  umbilical-nodule: 0.025
  unilateral-leg-swelling: 0.025
  venous-thrombus-on-imaging: 0.025
  vomiting: 0.2
  weight-loss: 0.8
