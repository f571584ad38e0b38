# yaml-language-server: $schema=../../schema/disease.json
name: Esophageal cancer
synonyms:
  - carcinoma of the esophagus
  - esophageal adenocarcinoma
  - esophageal carcinoma
  - esophageal squamous cell carcinoma
mondo: MONDO:0007576
icd10cm: [C15]
icd9cm: ["150"]
urgency: urgent
course: chronic
causes:
  iron-deficiency-anemia: 0.15
risks:
  alcohol-use: 1.2
  chest-radiation: 3
  heavy-alcohol-use: 3.5
  heavy-smoking: 3.3
  known-reflux: 3.5
  obesity: 1.4
  smoking: 2
findings:
  abdominal-lymphadenopathy: 0.025
  anemia: 0.5
  anorexia: 0.5
  back-pain: 0.025
  barrett-esophagus: 0.2
  cachexia: 0.2
  cervical-lymphadenopathy: 0.025
  chest-pain: 0.2
  conjunctival-pallor: 0.2
  cough: 0.2
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dehydration: 0.025
  dilated-esophagus: 0.025
  drooling: 0.025
  dysphagia: 0.8
  dysphagia-liquids: 0.2
  dysphagia-solids: 0.8
  dysphagia-solids-then-liquids: 0.8
  early-satiety: 0.025
  epigastric-pain: 0.2
  esophageal-mass: 0.985
  esophageal-stricture: 0.5
  fatigue: 0.5
  fecal-occult-blood: 0.2
  generalized-weakness: 0.2
  globus: 0.025
  gradual-onset: 0.5
  halitosis: 0.025
  heartburn: 0.2
  hematemesis: 0.025
  hepatomegaly: 0.025
  hiatal-hernia: 0.025
  hiccups: 0.025
  high-pthrp: 0.025
  hilar-lymphadenopathy: 0.025
  hoarseness: 0.2
  hypercalcemia: 0.025
  hypoalbuminemia: 0.2
  liver-metastases: 0.2
  low-ferritin: 0.025
  low-serum-iron: 0.025
  melena: 0.025
  microcytosis: 0.2
  multiple-lung-nodules: 0.025
  odynophagia: 0.2
  pain-radiating-to-back: 0.025
  painless-lymphadenopathy: 0.025
  pallor: 0.2
  ppi-use: 0.2
  progressive-dysphagia: 0.8
  recent-pneumonia: 0.025
  refractory-to-acid-suppression: 0.025
  regurgitation: 0.2
  regurgitation-undigested-food: 0.025
  substernal-chest-pain: 0.2
  supraclavicular-lymphadenopathy: 0.2
  thin-habitus: 0.2
  underweight: 0.025
  vocal-cord-paralysis: 0.025
  vomiting: 0.2
  weight-loss: 0.8
