# yaml-language-server: $schema=../../schema/disease.json
name: Esophageal food impaction
synonyms:
  - food bolus obstruction
  - steakhouse syndrome
  - esophageal food bolus
icd10cm: [T18.12]
expected: 0.00035
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.2, 65+: 1.8}
usual_ages: {from: 19, to: 84}
sexes: {male: 1.9, female: 1}
urgency: emergency
course: acute
causes:
  esophageal-rupture: 0.01
risks:
  alcohol-use: 1.3
  denture-use: 3
  known-atopy: 2
  known-reflux: 2.5
  known-upper-gi-cancer: 5
  poor-dentition: 1.7
findings:
  acute-distress: 0.28
  anxiety: 0.28
  belching: 0.1
  chest-pain: 0.55
  chest-tightness: 0.25
  choking-episode: 0.28
  cough: 0.16
  course-days: 0.05
  course-hours: 0.95
  dilated-esophagus: 0.14
  drooling: 0.58
  dysphagia: 0.95
  dysphagia-liquids: 0.68
  dysphagia-solids: 0.78
  dyspnea: 0.12
  epigastric-pain: 0.17
  esophageal-rings-furrows: 0.32
  esophageal-stricture: 0.38
  esophageal-web: 0.14
  esophagitis: 0.28
  food-impaction: 0.95
  globus: 0.58
  heartburn: 0.25
  hiatal-hernia: 0.25
  hiccups: 0.09
  ingested-object: 0.42
  intermittent-dysphagia: 0.42
  nausea: 0.25
  neck-pain: 0.14
  odynophagia: 0.42
  pressure-chest-pain: 0.15
  regurgitation: 0.62
  regurgitation-undigested-food: 0.42
  retching: 0.45
  sore-throat: 0.17
  substernal-chest-pain: 0.52
  sudden-onset: 0.9
  tachycardia: 0.17
  throat-tightness: 0.2
  tissue-eosinophilia: 0.32
  vomiting: 0.45
