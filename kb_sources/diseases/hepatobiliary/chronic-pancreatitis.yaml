# yaml-language-server: $schema=../../schema/disease.json
name: Chronic pancreatitis
synonyms: [chronic alcoholic pancreatitis, chronic calcific pancreatitis, groove pancreatitis, hereditary pancreatitis]
mondo: MONDO:0005003
icd10cm: [K86.0, K86.1]
icd9cm: ["577.1"]
expected: 0.00025
ages: {"<15": 0.04, 15-44: 0.8, 45-64: 1.8, 65+: 0.8}
usual_ages: {from: 28, to: 73}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  acute-pancreatitis: 0.15
  diabetes-mellitus: 0.3
  malabsorption: 0.3
  pancreatic-pseudocyst: 0.18
  portal-vein-thrombosis: 0.05
  protein-energy-malnutrition: 0.12
risks:
  alcohol-use: 1.4
  heavy-alcohol-use: 8
  heavy-smoking: 2.8
  homeless-or-prison: 1.5
  known-cystic-fibrosis: 25
  prior-pancreatitis: 100
  smoking: 2
findings:
  abdominal-pain: 0.85
  abdominal-pain-radiating-to-back: 0.52
  anemia: 0.17
  anorexia: 0.28
  back-pain: 0.17
  bile-duct-dilation: 0.03
  biliary-stricture: 0.08
  bloating: 0.3
  bruising: 0.03
  cachexia: 0.17
  cftr-mutation: 0.05
  chronic-diarrhea: 0.42
  course-days: 0.06
  course-hours: 0.03
  course-months: 0.84
  course-weeks: 0.07
  diarrhea: 0.42
  early-satiety: 0.03
  epigastric-pain: 0.76
  epigastric-tenderness: 0.42
  episodic-course: 0.42
  fatigue: 0.17
  fear-of-eating: 0.15
  fecal-elastase-low: 0.66
  fecal-fat-high: 0.42
  flatulence: 0.17
  foul-smelling-stool: 0.42
  hepatomegaly: 0.03
  high-alkaline-phosphatase: 0.17
  high-ast-alt-ratio: 0.17
  high-ggt: 0.17
  high-hba1c: 0.17
  high-pancreatic-enzymes: 0.17
  high-transaminases: 0.17
  hyperbilirubinemia: 0.03
  hyperglycemia: 0.42
  hypoalbuminemia: 0.17
  hypocalcemia: 0.03
  jaundice: 0.03
  known-diabetes: 0.42
  low-b12: 0.03
  low-bone-density: 0.17
  low-vitamin-a: 0.12
  low-vitamin-d: 0.17
  low-vitamin-e: 0.12
  luq-pain: 0.12
  macrocytosis: 0.17
  muscle-atrophy: 0.03
  nausea: 0.42
  nocturnal-abdominal-pain: 0.12
  opioid-use: 0.17
  pain-after-fatty-meals: 0.28
  pain-radiating-to-back: 0.55
  pain-relieved-leaning-forward: 0.22
  pale-stools: 0.17
  pancreatic-atrophy: 0.42
  pancreatic-calcifications: 0.66
  pancreatic-cyst: 0.17
  pancreatic-duct-dilation: 0.66
  pancreatic-inflammation: 0.03
  pancreatic-mass: 0.03
  polydipsia: 0.17
  polyuria: 0.17
  poor-diet: 0.03
  portal-vein-thrombosis: 0.03
  postprandial-pain: 0.42
  prolonged-pt: 0.03
  recent-hospitalization: 0.17
  recurrent-abdominal-pain: 0.78
  severe-abdominal-pain: 0.17
  severe-pain: 0.25
  splenomegaly: 0.03
  steatorrhea: 0.42
  thin-habitus: 0.17
  underweight: 0.17
  vomiting: 0.28
  weight-loss: 0.66
  weight-loss-despite-appetite: 0.03
