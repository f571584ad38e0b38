# yaml-language-server: $schema=../../schema/disease.json
name: Pill esophagitis
synonyms:
  - medication-induced esophagitis
  - drug-induced esophagitis
  - doxycycline esophagitis
  - pill-induced esophageal ulcer
icd10cm: [K20.8]
expected: 0.00005
ages: {"<15": 0.25, 15-44: 1.5, 45-64: 0.9, 65+: 1.2}
usual_ages: {from: 16, to: 78}
sexes: {male: 0.5, female: 1}
urgency: routine
course: acute
broader: esophagitis
risks:
  aspirin-use: 1.6
  bisphosphonate-use: 20
  clindamycin-use: 12
  immobility: 1.6
  iron-supplement-use: 4
  new-medication: 7
  nsaid-use: 2.5
  potassium-raising-drug-use: 4
  recent-antibiotics: 5
  tetracycline-use: 60
findings:
  acne: 0.17
  anorexia: 0.2
  burning-pain: 0.3
  chest-pain: 0.8
  chest-pain-radiating-to-back: 0.17
  course-days: 0.6
  course-hours: 0.35
  course-weeks: 0.05
  dysphagia: 0.52
  dysphagia-liquids: 0.2
  dysphagia-solids: 0.38
  epigastric-pain: 0.22
  epigastric-tenderness: 0.12
  esophageal-stricture: 0.04
  esophageal-ulcer: 0.85
  esophagitis: 0.72
  fear-of-eating: 0.28
  globus: 0.22
  heartburn: 0.42
  hematemesis: 0.05
  melena: 0.02
  nausea: 0.16
  odynophagia: 0.85
  pain-waking-at-night: 0.25
  pill-without-water: 0.62
  postprandial-pain: 0.32
  retching: 0.06
  severe-chest-pain: 0.2
  sharp-chest-pain: 0.25
  sore-throat: 0.12
  substernal-chest-pain: 0.75
  sudden-onset: 0.62
  symptoms-with-hot-or-cold-drinks: 0.2
  tissue-eosinophilia: 0.1
  vomiting: 0.1
  weight-loss: 0.08
