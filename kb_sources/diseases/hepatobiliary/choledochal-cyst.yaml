# yaml-language-server: $schema=../../schema/disease.json
name: Choledochal cyst
synonyms:
  - biliary cyst
  - congenital bile duct dilatation
  - choledochocele
  - Caroli disease
mondo: MONDO:0018805
icd10cm: [Q44.4]
expected: 0.00001
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.45, 65+: 0.2}
usual_ages: {from: 0.1, to: 55}
sexes: {male: 0.3, female: 1}
urgency: routine
course: relapsing
causes:
  acute-cholangitis: 0.18
  acute-pancreatitis: 0.17
  cholangiocarcinoma: 0.05
risks:
  asian-ancestry: 8
  prior-pancreatitis: 4
findings:
  abdominal-cystic-mass: 0.15
  abdominal-distension: 0.14
  abdominal-pain: 0.78
  anorexia: 0.2
  bile-duct-dilation: 0.95
  bilirubinuria: 0.3
  chills: 0.14
  colicky-pain: 0.25
  common-bile-duct-stone: 0.22
  conjugated-hyperbilirubinemia: 0.4
  course-days: 0.25
  course-hours: 0.1
  course-months: 0.43
  course-weeks: 0.22
  cystic-bile-duct-dilation: 0.95
  cystic-mass: 0.6
  dark-urine: 0.35
  epigastric-pain: 0.35
  episodic-course: 0.42
  failure-to-thrive: 0.06
  fatigue: 0.15
  fever: 0.28
  gallbladder-sludge: 0.22
  gallstones: 0.2
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.42
  high-ca-19-9: 0.15
  high-crp: 0.3
  high-ggt: 0.42
  high-pancreatic-enzymes: 0.25
  high-transaminases: 0.4
  hyperbilirubinemia: 0.46
  incidental-presentation: 0.2
  jaundice: 0.45
  leukocytosis: 0.28
  liver-cysts: 0.14
  nausea: 0.42
  pale-stools: 0.18
  pancreatic-inflammation: 0.14
  prolonged-neonatal-jaundice: 0.1
  pruritus: 0.15
  recurrent-abdominal-pain: 0.52
  recurrent-jaundice: 0.2
  ruq-mass: 0.25
  ruq-pain: 0.62
  ruq-tenderness: 0.45
  splenomegaly: 0.06
  vomiting: 0.42
  weight-loss: 0.1
