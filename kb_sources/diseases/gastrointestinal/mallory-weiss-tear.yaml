# yaml-language-server: $schema=../../schema/disease.json
name: Mallory-Weiss tear
synonyms: [gastroesophageal laceration, Mallory-Weiss lesion, Mallory-Weiss syndrome]
mondo: MONDO:0043247
icd10cm: [K22.6]
icd9cm: ["530.7"]
expected: 0.00015
ages: {"<15": 0.08, 15-44: 1.4, 45-64: 1.1, 65+: 0.7}
usual_ages: {from: 20, to: 74}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
broader: upper-gastrointestinal-bleeding
causes:
  hemorrhagic-shock: 0.02
risks:
  alcohol-binge: 20
  alcohol-use: 1.5
  anticoagulant-use: 1.5
  aspirin-use: 1.5
  cannabis-use: 1.6
  chemotherapy: 2
  heavy-alcohol-use: 6
  known-eating-disorder: 8
  morning-sickness: 2
  nsaid-use: 1.7
  pregnancy: 2
  purging: 5
  recent-diarrheal-illness: 3
findings:
  alkalemia: 0.03
  anemia: 0.17
  anorexia: 0.15
  back-pain: 0.03
  chest-pain: 0.1
  coffee-ground-emesis: 0.17
  cough: 0.03
  course-days: 0.11
  course-hours: 0.88
  course-weeks: 0.01
  dehydration: 0.17
  dental-erosion: 0.03
  diarrhea: 0.03
  dizziness: 0.17
  epigastric-pain: 0.42
  epigastric-tenderness: 0.17
  fecal-occult-blood: 0.17
  gastric-erosions: 0.12
  gastroesophageal-mucosal-tear: 0.94
  heartburn: 0.03
  hematemesis: 0.88
  hematochezia: 0.03
  hiatal-hernia: 0.17
  high-ast-alt-ratio: 0.03
  high-bicarbonate: 0.03
  high-bun: 0.17
  high-bun-creatinine-ratio: 0.17
  high-transaminases: 0.03
  hypochloremia: 0.03
  hypokalemia: 0.03
  hypotension: 0.03
  macrocytosis: 0.03
  melena: 0.17
  nausea: 0.66
  odynophagia: 0.03
  orthostatic-hypotension: 0.17
  pallor: 0.17
  parotid-enlargement: 0.03
  presyncope: 0.17
  retching: 0.72
  sore-throat: 0.08
  sudden-onset: 0.42
  symptoms-after-vomiting: 0.72
  syncope: 0.03
  tachycardia: 0.28
  thready-pulse: 0.03
  vomiting: 0.9
