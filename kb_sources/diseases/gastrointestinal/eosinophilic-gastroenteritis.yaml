# yaml-language-server: $schema=../../schema/disease.json
name: Eosinophilic gastroenteritis
synonyms:
  - eosinophilic enteritis
  - eosinophilic gastritis
  - eosinophilic colitis
  - eosinophilic ascites
  - eosinophilic gastrointestinal disease
mondo: MONDO:0016129
icd10cm: [K52.81, K52.82]
expected: 0.000015
ages: {"<15": 1, 15-44: 1.5, 45-64: 1, 65+: 0.4}
usual_ages: {from: 5, to: 66}
sexes: {male: 1.1, female: 1}
urgency: routine
course: relapsing
causes:
  protein-losing-enteropathy: 0.12
risks:
  known-asthma: 3
  known-atopy: 3.5
  known-eczema: 2.5
  known-food-allergy: 6
findings:
  abdominal-distension: 0.32
  abdominal-pain: 0.88
  abdominal-tenderness: 0.48
  allergen-specific-ige: 0.35
  anemia: 0.25
  anorexia: 0.32
  ascites: 0.28
  bloating: 0.42
  bowel-wall-thickening: 0.62
  chronic-diarrhea: 0.3
  constipation: 0.08
  course-days: 0.22
  course-hours: 0.04
  course-months: 0.38
  course-weeks: 0.36
  crampy-abdominal-pain: 0.48
  diarrhea: 0.55
  dilated-small-bowel: 0.12
  early-satiety: 0.25
  eosinophilia: 0.8
  epigastric-pain: 0.45
  episodic-course: 0.42
  failure-to-thrive: 0.07
  fatigue: 0.25
  fecal-calprotectin-high: 0.25
  fecal-occult-blood: 0.25
  gastric-erosions: 0.48
  hematochezia: 0.09
  high-crp: 0.25
  high-ige: 0.58
  hypoalbuminemia: 0.3
  leg-edema: 0.1
  leukocytosis: 0.45
  low-ferritin: 0.2
  low-total-protein: 0.22
  marked-eosinophilia: 0.5
  nausea: 0.58
  peptic-ulcer-on-endoscopy: 0.1
  pleural-effusion: 0.06
  pyloric-narrowing: 0.08
  recurrent-abdominal-pain: 0.52
  refractory-to-acid-suppression: 0.28
  steroid-responsive: 0.85
  symptoms-after-food-allergen: 0.2
  thickened-gastric-folds: 0.32
  tissue-eosinophilia: 0.95
  vomiting: 0.52
  watery-diarrhea: 0.28
  weight-loss: 0.35
  dysphagia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  steatorrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-esr: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
