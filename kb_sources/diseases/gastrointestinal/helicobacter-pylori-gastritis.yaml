# yaml-language-server: $schema=../../schema/disease.json
name: Helicobacter pylori gastritis
synonyms:
  - H. pylori infection
  - H. pylori gastritis
  - Helicobacter infection
  - chronic active gastritis
icd10cm: [B96.81, K29.3, K29.5]
expected: 0.0006
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.3, 65+: 1.2}
usual_ages: {from: 14, to: 74}
urgency: routine
course: chronic
broader: gastritis
causes:
  iron-deficiency-anemia: 0.08
  peptic-ulcer-disease: 0.13
risks:
  asian-ancestry: 2
  crowded-living: 2
  family-gastric-cancer: 3
  family-peptic-ulcer: 3
  immigrant: 3
  latin-america-stay: 2
  prior-peptic-ulcer: 4
  untreated-water: 1.6
findings:
  acid-regurgitation: 0.2
  anemia: 0.15
  anorexia: 0.27
  atrophic-gastritis: 0.28
  bad-taste: 0.1
  belching: 0.45
  bloating: 0.52
  burning-epigastric-pain: 0.52
  chronic-inflammatory-infiltrate: 0.88
  course-days: 0.11
  course-hours: 0.02
  course-months: 0.6
  course-weeks: 0.27
  dyspepsia: 0.72
  early-satiety: 0.35
  epigastric-pain: 0.75
  epigastric-tenderness: 0.52
  episodic-course: 0.38
  fatigue: 0.2
  fecal-occult-blood: 0.09
  flatulence: 0.18
  gastric-erosions: 0.78
  gastric-intestinal-metaplasia: 0.2
  h-pylori-positive: 0.95
  halitosis: 0.17
  heartburn: 0.28
  incidental-presentation: 0.17
  iron-refractory-anemia: 0.07
  low-b12: 0.07
  low-ferritin: 0.18
  melena: 0.03
  microcytosis: 0.12
  nausea: 0.45
  nocturnal-abdominal-pain: 0.17
  pain-relieved-by-food: 0.2
  peptic-ulcer-on-endoscopy: 0.13
  postprandial-pain: 0.38
  recurrent-abdominal-pain: 0.52
  refractory-to-acid-suppression: 0.24
  relief-with-antacids: 0.4
  symptoms-after-spicy-food: 0.28
  thickened-gastric-folds: 0.14
  vomiting: 0.14
  weight-loss: 0.11
