# yaml-language-server: $schema=../../schema/disease.json
name: Chronic pancreatitis
synonyms: [chronic alcoholic pancreatitis, chronic calcific pancreatitis]
mondo: MONDO:0005003
icd10cm: [K86.0, K86.1]
icd9cm: ["577.1"]
expected: 0.00025
ages: {"<15": 0.03, 15-44: 0.9, 45-64: 1.5, 65+: 0.45}
sexes: {male: 1, female: 0.6}
urgency: routine
course: chronic
causes:
  acute-pancreatitis: 0.15
  diabetes-mellitus: 0.3
  malabsorption: 0.3
  pancreatic-pseudocyst: 0.18
risks:
  alcohol-use: 1.4
  heavy-alcohol-use: 8
  heavy-smoking: 2.8
  homeless-or-prison: 1.5
  known-cystic-fibrosis: 25
  prior-pancreatitis: 100
  smoking: 2
findings:
  abdominal-pain: 0.8
  abdominal-pain-radiating-to-back: 0.5
  anemia: 0.2
  anorexia: 0.2
  back-pain: 0.2
  bile-duct-dilation: 0.025
  bloating: 0.2
  bruising: 0.025
  cachexia: 0.2
  chronic-diarrhea: 0.5
  course-days: 0.025
  course-months: 0.985
  course-weeks: 0.025
  diarrhea: 0.5
  early-satiety: 0.025
  epigastric-pain: 0.8
  epigastric-tenderness: 0.5
  episodic-course: 0.5
  fatigue: 0.2
  fear-of-eating: 0.025
  fecal-elastase-low: 0.8
  fecal-fat-high: 0.5
  flatulence: 0.2
  foul-smelling-stool: 0.5
  hepatomegaly: 0.025
  high-alkaline-phosphatase: 0.2
  high-ast-alt-ratio: 0.2
  high-ggt: 0.2
  high-hba1c: 0.2
  high-pancreatic-enzymes: 0.2
  high-transaminases: 0.2
  hyperbilirubinemia: 0.025
  hyperglycemia: 0.5
  hypoalbuminemia: 0.2
  hypocalcemia: 0.025
  jaundice: 0.025
  known-diabetes: 0.5
  low-b12: 0.025
  low-bone-density: 0.2
  low-vitamin-d: 0.2
  luq-pain: 0.025
  macrocytosis: 0.2
  muscle-atrophy: 0.025
  nausea: 0.5
  night-blindness: 0.025
  opioid-use: 0.2
  pain-after-fatty-meals: 0.2
  pain-radiating-to-back: 0.5
  pain-relieved-leaning-forward: 0.2
  pale-stools: 0.2
  pancreatic-atrophy: 0.5
  pancreatic-calcifications: 0.8
  pancreatic-cyst: 0.2
  pancreatic-duct-dilation: 0.8
  pancreatic-inflammation: 0.025
  pancreatic-mass: 0.025
  polydipsia: 0.2
  polyuria: 0.2
  poor-diet: 0.025
  portal-vein-thrombosis: 0.025
  postprandial-pain: 0.5
  prolonged-pt: 0.025
  recent-hospitalization: 0.2
  recurrent-abdominal-pain: 0.8
  severe-abdominal-pain: 0.2
  splenomegaly: 0.025
  steatorrhea: 0.5
  thin-habitus: 0.2
  underweight: 0.2
  vomiting: 0.2
  weight-loss: 0.8
  weight-loss-despite-appetite: 0.025
