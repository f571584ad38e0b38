# yaml-language-server: $schema=../../schema/disease.json
name: Zollinger-Ellison syndrome
synonyms: [gastrinoma, ZES]
mondo: MONDO:0019610
icd10cm: [E16.4]
icd9cm: ["251.5"]
expected: 0.000002
ages: {"<15": 0.06, 15-44: 0.9, 45-64: 1.1, 65+: 0.4}
sexes: {male: 1, female: 0.75}
urgency: routine
course: chronic
causes:
  gastroesophageal-reflux-disease: 0.45
  malabsorption: 0.1
  peptic-ulcer-disease: 0.75
  perforated-peptic-ulcer: 0.05
risks:
  family-endocrine-tumor: 120
  family-kidney-stones: 2
  family-peptic-ulcer: 4
  known-endocrine-neoplasia: 300
  prior-kidney-stones: 2.5
findings:
  acid-regurgitation: 0.2
  acid-suppressant-use: 0.8
  anemia: 0.2
  anorexia: 0.025
  bloating: 0.025
  burning-epigastric-pain: 0.5
  chronic-diarrhea: 0.5
  course-months: 0.8
  course-weeks: 0.2
  crampy-abdominal-pain: 0.025
  diarrhea: 0.8
  duodenal-ulcer: 0.8
  dyspepsia: 0.2
  dysphagia: 0.025
  epigastric-pain: 0.8
  epigastric-tenderness: 0.5
  esophageal-stricture: 0.025
  esophagitis: 0.5
  fatigue: 0.2
  fecal-fat-high: 0.2
  fecal-occult-blood: 0.2
  foul-smelling-stool: 0.2
  galactorrhea: 0.025
  gastric-ulcer: 0.2
  heartburn: 0.5
  hematemesis: 0.025
  high-gastrin: 0.985
  high-prolactin: 0.025
  high-pth: 0.2
  hypercalcemia: 0.2
  hypokalemia: 0.025
  hypophosphatemia: 0.025
  known-reflux: 0.5
  liver-metastases: 0.2
  low-ferritin: 0.025
  melena: 0.2
  microcytosis: 0.025
  multiple-or-distal-ulcers: 0.5
  nausea: 0.2
  neuroendocrine-tumor: 0.5
  nocturnal-abdominal-pain: 0.2
  nocturnal-diarrhea: 0.025
  pain-relieved-by-food: 0.2
  pain-waking-at-night: 0.025
  pallor: 0.025
  pancreatic-mass: 0.2
  parathyroid-adenoma: 0.025
  peptic-ulcer-on-endoscopy: 0.8
  pituitary-mass: 0.025
  postprandial-pain: 0.2
  ppi-use: 0.5
  prior-peptic-ulcer: 0.5
  recurrent-abdominal-pain: 0.8
  refractory-to-acid-suppression: 0.8
  relief-with-antacids: 0.025
  secretin-test-positive: 0.8
  small-bowel-mass: 0.025
  steatorrhea: 0.2
  thickened-gastric-folds: 0.8
  vomiting: 0.2
  watery-diarrhea: 0.2
  weight-loss: 0.5
