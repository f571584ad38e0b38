# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Esophagitis
synonyms: [oesophagitis, infectious esophagitis, inflammation of the esophagus]
mondo: MONDO:0001409
icd10cm: [K20.9]
expected: 0.00003
ages: {"<15": 0.49, 15-44: 1.4, 45-64: 1, 65+: 1.1}
usual_ages: {from: 21, to: 82}
urgency: routine
course: relapsing
risks:
  chemotherapy: 3.9
  corticosteroid-use: 2.7
  known-hiv: 10.8
  known-immunocompromise: 5.2
  ppi-use: 3
  prior-transplant: 4.5
  recent-antibiotics: 2.5
findings:
  anorexia: 0.23
  burning-pain: 0.12
  course-days: 0.39
  course-hours: 0.17
  course-months: 0.28
  course-weeks: 0.16
  dysphagia: 0.72
  dysphagia-liquids: 0.08
  dysphagia-solids: 0.52
  epigastric-pain: 0.22
  esophageal-stricture: 0.11
  esophageal-ulcer: 0.33
  esophageal-white-plaques: 0.15
  esophagitis: 0.8
  fatigue: 0.11
  fear-of-eating: 0.19
  fever: 0.09
  food-impaction: 0.07
  globus: 0.15
  heartburn: 0.45
  hematemesis: 0.05
  low-cd4-count: 0.11
  lymphopenia: 0.12
  nausea: 0.21
  odynophagia: 0.57
  refractory-to-acid-suppression: 0.27
  regurgitation: 0.13
  sore-throat: 0.12
  substernal-chest-pain: 0.46
  sudden-onset: 0.18
  tissue-eosinophilia: 0.1
  vomiting: 0.17
  weight-loss: 0.19
