# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic pseudocyst
synonyms: [pseudocyst of the pancreas]
icd10cm: [K86.3]
icd9cm: ["577.2"]
expected: 0.00007
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.7, 65+: 0.8}
usual_ages: {from: 26, to: 72}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
causes:
  arterial-pseudoaneurysm: 0.04
  gastric-outlet-obstruction: 0.06
risks:
  abdominal-trauma: 25
  alcohol-binge: 4
  heavy-alcohol-use: 6
  heavy-smoking: 1.6
  known-gallstones: 3
  prior-pancreatitis: 150
  recent-hospitalization: 4
  smoking: 1.3
findings:
  abdominal-cystic-mass: 0.25
  abdominal-distension: 0.17
  abdominal-guarding: 0.03
  abdominal-mass: 0.28
  abdominal-pain: 0.66
  abdominal-pain-radiating-to-back: 0.17
  anorexia: 0.42
  ascites: 0.03
  back-pain: 0.03
  bile-duct-dilation: 0.03
  bilious-vomiting: 0.03
  bloating: 0.42
  chills: 0.03
  circumscribed-mass: 0.3
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.3
  course-weeks: 0.53
  cystic-mass: 0.6
  dyspepsia: 0.03
  early-satiety: 0.42
  epigastric-mass: 0.24
  epigastric-pain: 0.66
  epigastric-tenderness: 0.66
  episodic-course: 0.17
  fatigue: 0.17
  fever: 0.17
  gallstones: 0.17
  hiccups: 0.03
  high-alkaline-phosphatase: 0.03
  high-crp: 0.17
  high-pancreatic-enzymes: 0.42
  high-triglycerides: 0.03
  hyperbilirubinemia: 0.03
  intra-abdominal-collection: 0.5
  jaundice: 0.03
  known-diabetes: 0.03
  left-pleural-effusion: 0.03
  leukocytosis: 0.17
  luq-mass: 0.08
  luq-pain: 0.17
  luq-tenderness: 0.03
  malaise: 0.17
  marked-pancreatic-enzymes: 0.17
  nausea: 0.42
  pain-radiating-to-back: 0.17
  pancreatic-calcifications: 0.17
  pancreatic-cyst: 0.94
  pancreatic-cystic-mass: 0.12
  pancreatic-duct-dilation: 0.17
  pancreatic-inflammation: 0.17
  pancreatic-mass: 0.03
  portal-vein-thrombosis: 0.03
  postprandial-pain: 0.17
  postprandial-vomiting: 0.17
  recurrent-abdominal-pain: 0.17
  saccular-arterial-outpouching: 0.04
  severe-abdominal-pain: 0.17
  steatorrhea: 0.03
  succussion-splash: 0.03
  tachycardia: 0.17
  underweight: 0.03
  vomiting: 0.42
  weight-loss: 0.42
