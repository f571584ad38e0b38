# yaml-language-server: $schema=../../schema/disease.json
name: Mallory-Weiss tear
synonyms: [gastroesophageal laceration, Mallory-Weiss syndrome]
mondo: MONDO:0043247
icd10cm: [K22.6]
icd9cm: ["530.7"]
expected: 0.00018
ages: {"<15": 0.1, 15-44: 1.1, 45-64: 1.1, 65+: 0.7}
sexes: {male: 1, female: 0.5}
urgency: urgent
course: acute
risks:
  alcohol-binge: 20
  alcohol-use: 1.5
  anticoagulant-use: 1.5
  aspirin-use: 1.5
  cannabis-use: 1.6
  chemotherapy: 2
  heavy-alcohol-use: 6
  known-eating-disorder: 8
  nsaid-use: 1.7
  pregnancy: 2
  recent-diarrheal-illness: 3
findings:
  alkalemia: 0.025
  anemia: 0.2
  back-pain: 0.025
  chest-pain: 0.025
  coffee-ground-emesis: 0.2
  cough: 0.025
  course-days: 0.2
  course-hours: 0.8
  dehydration: 0.2
  dental-erosion: 0.025
  diarrhea: 0.025
  dizziness: 0.2
  epigastric-pain: 0.5
  epigastric-tenderness: 0.2
  fecal-occult-blood: 0.2
  gastroesophageal-mucosal-tear: 0.985
  heartburn: 0.025
  hematemesis: 0.985
  hematochezia: 0.025
  hiatal-hernia: 0.2
  high-ast-alt-ratio: 0.025
  high-bicarbonate: 0.025
  high-bun: 0.2
  high-bun-creatinine-ratio: 0.2
  high-transaminases: 0.025
  hypochloremia: 0.025
  hypokalemia: 0.025
  hypotension: 0.025
  macrocytosis: 0.025
  melena: 0.2
  nausea: 0.8
  odynophagia: 0.025
  orthostatic-hypotension: 0.2
  pallor: 0.2
  parotid-enlargement: 0.025
  presyncope: 0.2
  retching: 0.8
  sudden-onset: 0.5
  symptoms-after-vomiting: 0.8
  syncope: 0.025
  tachycardia: 0.5
  thready-pulse: 0.025
