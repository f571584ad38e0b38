# yaml-language-server: $schema=../../schema/disease.json
name: Gastric outlet obstruction
synonyms:
  - pyloric obstruction
  - adult pyloric stenosis
  - duodenal obstruction
  - gastroduodenal obstruction
  - Bouveret syndrome
mondo: MONDO:0001561
icd10cm: [K31.1, K31.5]
expected: 0.00013
ages: {"<15": 0.08, 15-44: 0.4, 45-64: 1.3, 65+: 2.7}
usual_ages: {from: 29, to: 84}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
causes:
  dehydration: 0.45
  hypokalemia: 0.35
risks:
  caustic-exposure: 20
  known-crohn-disease: 3
  known-upper-gi-cancer: 25
  nsaid-use: 2
  prior-gastric-surgery: 4
  prior-pancreatitis: 5
  prior-peptic-ulcer: 12
  smoking: 1.5
findings:
  abdominal-distension: 0.48
  alkalemia: 0.42
  anemia: 0.38
  anorexia: 0.55
  belching: 0.28
  bloating: 0.58
  cachexia: 0.17
  constipation: 0.25
  course-days: 0.37
  course-hours: 0.08
  course-months: 0.18
  course-weeks: 0.37
  dehydration: 0.55
  delayed-gastric-emptying: 0.62
  distended-stomach: 0.9
  dry-mouth: 0.35
  duodenal-mass: 0.1
  early-satiety: 0.68
  epigastric-mass: 0.15
  epigastric-pain: 0.68
  epigastric-tenderness: 0.45
  fatigue: 0.38
  gastric-adenocarcinoma-on-biopsy: 0.2
  gastric-mass: 0.25
  generalized-weakness: 0.32
  halitosis: 0.12
  heartburn: 0.25
  hematemesis: 0.07
  hiccups: 0.08
  high-bicarbonate: 0.5
  high-bun: 0.38
  high-creatinine: 0.28
  hypoalbuminemia: 0.35
  hypochloremia: 0.52
  hypokalemia: 0.48
  hyponatremia: 0.25
  hypotension: 0.12
  jaundice: 0.08
  low-urine-chloride: 0.32
  melena: 0.06
  nausea: 0.82
  oliguria: 0.14
  pancreatic-mass: 0.15
  peptic-ulcer-on-endoscopy: 0.32
  postprandial-pain: 0.42
  postprandial-vomiting: 0.78
  progressive-course: 0.52
  projectile-vomiting: 0.3
  pyloric-narrowing: 0.85
  succussion-splash: 0.45
  tachycardia: 0.35
  thickened-pylorus: 0.32
  tympanitic-abdomen: 0.17
  visible-peristalsis: 0.17
  vomiting: 0.93
  vomiting-old-food: 0.62
  weight-loss: 0.65
