# yaml-language-server: $schema=../../schema/disease.json
name: Zollinger-Ellison syndrome
synonyms: [gastrinoma, ZES]
mondo: MONDO:0019610
icd10cm: [E16.4]
icd9cm: ["251.5"]
expected: 0.000003
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.7, 65+: 0.8}
usual_ages: {from: 24, to: 72}
sexes: {male: 1.3, female: 1}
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
  acid-regurgitation: 0.17
  acid-suppressant-use: 0.66
  anemia: 0.17
  anorexia: 0.03
  bloating: 0.03
  burning-epigastric-pain: 0.42
  chronic-diarrhea: 0.42
  course-days: 0.03
  course-hours: 0.02
  course-months: 0.83
  course-weeks: 0.12
  crampy-abdominal-pain: 0.03
  diarrhea: 0.66
  duodenal-mass: 0.3
  duodenal-ulcer: 0.66
  dyspepsia: 0.17
  dysphagia: 0.03
  epigastric-pain: 0.66
  epigastric-tenderness: 0.42
  esophageal-stricture: 0.03
  esophagitis: 0.42
  fatigue: 0.17
  fecal-fat-high: 0.17
  fecal-occult-blood: 0.17
  foul-smelling-stool: 0.17
  galactorrhea: 0.03
  gastric-erosions: 0.25
  gastric-ulcer: 0.17
  heartburn: 0.42
  hematemesis: 0.03
  high-chromogranin: 0.7
  high-gastrin: 0.95
  high-prolactin: 0.03
  high-pth: 0.17
  hypercalcemia: 0.17
  hypervascular-pancreatic-mass: 0.22
  hypokalemia: 0.03
  hypophosphatemia: 0.03
  known-reflux: 0.42
  liver-metastases: 0.17
  low-ferritin: 0.03
  melena: 0.17
  men1-mutation: 0.2
  microcytosis: 0.03
  multiple-or-distal-ulcers: 0.42
  nausea: 0.17
  neuroendocrine-markers: 0.45
  neuroendocrine-tumor: 0.65
  nocturnal-abdominal-pain: 0.17
  nocturnal-diarrhea: 0.03
  pain-relieved-by-food: 0.17
  pain-waking-at-night: 0.17
  pallor: 0.03
  pancreatic-mass: 0.3
  parathyroid-adenoma: 0.03
  peptic-ulcer-on-endoscopy: 0.66
  pituitary-mass: 0.03
  postprandial-pain: 0.17
  ppi-use: 0.42
  prior-peptic-ulcer: 0.42
  recurrent-abdominal-pain: 0.66
  refractory-to-acid-suppression: 0.66
  relief-with-antacids: 0.03
  secretin-test-positive: 0.66
  secretory-diarrhea: 0.2
  small-bowel-mass: 0.03
  somatostatin-receptor-uptake: 0.65
  steatorrhea: 0.17
  thickened-gastric-folds: 0.66
  vomiting: 0.17
  watery-diarrhea: 0.2
  weight-loss: 0.42
  hematochezia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-cortisol: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  jaundice: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
