# yaml-language-server: $schema=../../schema/disease.json
name: Acute esophageal necrosis
synonyms: [black esophagus, acute necrotizing esophagitis, Gurvits syndrome]
icd10cm: [K22.89]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.3, 65+: 2.3}
usual_ages: {from: 35, to: 88}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
causes:
  upper-gastrointestinal-bleeding: 0.75
risks:
  heavy-alcohol-use: 4
  known-diabetes: 3.5
  known-kidney-disease: 2.5
  recent-hypotension: 10
findings:
  altered-mental-status: 0.25
  anemia: 0.55
  black-esophageal-mucosa: 0.95
  chest-pain: 0.17
  coffee-ground-emesis: 0.48
  course-days: 0.47
  course-hours: 0.48
  course-months: 0.01
  course-weeks: 0.04
  duodenal-ulcer: 0.32
  dysphagia: 0.22
  epigastric-pain: 0.42
  epigastric-tenderness: 0.28
  esophageal-ulcer: 0.32
  hematemesis: 0.6
  hiatal-hernia: 0.17
  high-anion-gap: 0.32
  high-bun: 0.42
  high-creatinine: 0.48
  high-ketones: 0.25
  high-lactate: 0.45
  hyperglycemia: 0.45
  hypoalbuminemia: 0.3
  hypotension: 0.42
  leukocytosis: 0.62
  melena: 0.35
  nausea: 0.45
  odynophagia: 0.17
  tachycardia: 0.58
  vomiting: 0.65
