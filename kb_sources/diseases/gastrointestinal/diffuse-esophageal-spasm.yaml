# yaml-language-server: $schema=../../schema/disease.json
name: Diffuse esophageal spasm
synonyms: [corkscrew esophagus, DES, distal esophageal spasm, esophageal spasm]
icd10cm: [K22.4]
icd9cm: [{code: "530.5", share: 0.4}]
expected: 0.00002
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.4, 65+: 1.9}
usual_ages: {from: 31, to: 81}
sexes: {male: 1, female: 1.3}
urgency: routine
course: relapsing
risks:
  known-anxiety: 2
  known-reflux: 3
  opioid-use: 2.5
  psychosocial-stress: 1.6
findings:
  anxiety: 0.17
  belching: 0.03
  chest-pain: 0.66
  chest-pain-at-rest: 0.42
  chest-pain-radiating-to-arm-or-jaw: 0.17
  chest-pain-radiating-to-back: 0.17
  chest-tightness: 0.17
  corkscrew-esophagus: 0.42
  course-days: 0.06
  course-hours: 0.06
  course-months: 0.72
  course-weeks: 0.16
  dysphagia: 0.66
  dysphagia-liquids: 0.66
  dysphagia-solids: 0.66
  epigastric-pain: 0.03
  episodic-course: 0.66
  esophageal-spasm-on-manometry: 0.88
  food-impaction: 0.1
  globus: 0.17
  heartburn: 0.25
  hiatal-hernia: 0.03
  intermittent-dysphagia: 0.66
  lasting-minutes: 0.42
  nausea: 0.03
  odynophagia: 0.25
  pain-waking-at-night: 0.03
  postprandial-pain: 0.42
  ppi-use: 0.17
  pressure-chest-pain: 0.42
  refractory-to-acid-suppression: 0.17
  regurgitation: 0.32
  relief-with-nitroglycerin: 0.17
  severe-chest-pain: 0.17
  sharp-chest-pain: 0.03
  substernal-chest-pain: 0.66
  sudden-chest-pain: 0.17
  sudden-onset: 0.17
  symptoms-resolved: 0.17
  symptoms-with-hot-or-cold-drinks: 0.35
  unobstructed-coronaries: 0.25
  vomiting: 0.03
  weight-loss: 0.03
  worse-with-stress: 0.22
