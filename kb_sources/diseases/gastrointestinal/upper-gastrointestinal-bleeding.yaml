# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Upper gastrointestinal bleeding
synonyms: [upper GI bleed, upper GI bleeding, UGIB, upper gastrointestinal hemorrhage, upper gastrointestinal bleed]
icd10cm: [K92.2]
prior: 0.000095  # its codes mostly count patients of other entries
ages: {"<15": 0.082, 15-44: 1.3, 45-64: 1.2, 65+: 1.4}
usual_ages: {from: 20, to: 74}
sexes: {male: 1.4, female: 0.6}
urgency: emergency
course: acute
risks:
  alcohol-binge: 4
  alcohol-use: 1.3
  anticoagulant-use: 3
  antiplatelet-use: 2.5
  aspirin-use: 2
  chemotherapy: 1.6
  heavy-alcohol-use: 3.6
  known-cirrhosis: 10
  known-kidney-disease: 1.4
  nsaid-use: 3
  prior-peptic-ulcer: 8
findings:
  anemia: 0.65
  anorexia: 0.24
  coffee-ground-emesis: 0.3
  conjunctival-pallor: 0.12
  contrast-extravasation: 0.11
  cool-extremities: 0.062
  course-days: 0.32
  course-hours: 0.62
  dehydration: 0.12
  dizziness: 0.35
  dyspepsia: 0.18
  dyspnea: 0.2
  epigastric-pain: 0.3
  epigastric-tenderness: 0.12
  episodic-course: 0.099
  exertional-dyspnea: 0.18
  fatigue: 0.35
  fecal-occult-blood: 0.75
  gastric-erosions: 0.086
  generalized-weakness: 0.35
  gi-bleeding: 0.95
  hematemesis: 0.45
  hematochezia: 0.09
  hiatal-hernia: 0.12
  high-bun: 0.55
  high-bun-creatinine-ratio: 0.5
  high-lactate: 0.079
  hypotension: 0.16
  leukocytosis: 0.071
  major-blood-loss: 0.14
  malaise: 0.12
  melena: 0.65
  nausea: 0.45
  orthostatic-hypotension: 0.23
  orthostatic-intolerance: 0.2
  painless-rectal-bleeding: 0.051
  pallor: 0.38
  presyncope: 0.2
  prolonged-pt: 0.048
  retching: 0.08
  severe-anemia: 0.16
  shock: 0.079
  sudden-onset: 0.51
  sweating: 0.14
  symptoms-after-vomiting: 0.05
  syncope: 0.12
  tachycardia: 0.39
  tachypnea: 0.057
  vomiting: 0.52
