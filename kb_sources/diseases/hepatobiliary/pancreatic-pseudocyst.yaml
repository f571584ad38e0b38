# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic pseudocyst
synonyms: [pseudocyst of the pancreas]
icd10cm: [K86.3]
icd9cm: ["577.2"]
expected: 0.00007
ages: {"<15": 0.06, 15-44: 0.9, 45-64: 1.4, 65+: 0.6}
sexes: {male: 1, female: 0.55}
urgency: urgent
course: chronic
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
  abdominal-distension: 0.2
  abdominal-guarding: 0.025
  abdominal-mass: 0.5
  abdominal-pain: 0.8
  abdominal-pain-radiating-to-back: 0.2
  anorexia: 0.5
  ascites: 0.025
  back-pain: 0.025
  bile-duct-dilation: 0.025
  bilious-vomiting: 0.025
  bloating: 0.5
  chills: 0.025
  course-days: 0.2
  course-months: 0.2
  course-weeks: 0.8
  dyspepsia: 0.025
  early-satiety: 0.5
  epigastric-mass: 0.5
  epigastric-pain: 0.8
  epigastric-tenderness: 0.8
  episodic-course: 0.2
  fatigue: 0.2
  fever: 0.2
  gallstones: 0.2
  hiccups: 0.025
  high-alkaline-phosphatase: 0.025
  high-crp: 0.2
  high-pancreatic-enzymes: 0.5
  high-triglycerides: 0.025
  hyperbilirubinemia: 0.025
  jaundice: 0.025
  known-diabetes: 0.025
  left-pleural-effusion: 0.025
  leukocytosis: 0.2
  luq-pain: 0.2
  luq-tenderness: 0.025
  malaise: 0.2
  marked-pancreatic-enzymes: 0.2
  nausea: 0.5
  pain-radiating-to-back: 0.2
  pancreatic-calcifications: 0.2
  pancreatic-cyst: 0.985
  pancreatic-duct-dilation: 0.2
  pancreatic-inflammation: 0.2
  pancreatic-mass: 0.025
  portal-vein-thrombosis: 0.025
  postprandial-pain: 0.2
  postprandial-vomiting: 0.2
  recurrent-abdominal-pain: 0.2
  severe-abdominal-pain: 0.2
  steatorrhea: 0.025
  succussion-splash: 0.025
  tachycardia: 0.2
  underweight: 0.025
  vomiting: 0.5
  weight-loss: 0.5
