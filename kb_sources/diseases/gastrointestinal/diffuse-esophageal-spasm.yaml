# yaml-language-server: $schema=../../schema/disease.json
name: Diffuse esophageal spasm
synonyms: [corkscrew esophagus, DES, distal esophageal spasm, esophageal spasm]
icd10cm: [K22.4]
icd9cm: [{code: "530.5", share: 0.4}]
urgency: routine
course: relapsing
risks:
  known-anxiety: 2
  known-reflux: 3
  opioid-use: 2.5
  psychosocial-stress: 1.6
findings:
  anxiety: 0.2
  belching: 0.025
  chest-pain: 0.8
  chest-pain-at-rest: 0.5
  chest-pain-radiating-to-arm-or-jaw: 0.2
  chest-pain-radiating-to-back: 0.2
  chest-tightness: 0.2
  corkscrew-esophagus: 0.5
  course-days: 0.025
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dysphagia: 0.8
  dysphagia-liquids: 0.8
  dysphagia-solids: 0.5
  epigastric-pain: 0.025
  episodic-course: 0.8
  esophageal-spasm-on-manometry: 0.985
  globus: 0.2
  heartburn: 0.2
  hiatal-hernia: 0.025
  intermittent-dysphagia: 0.8
  lasting-minutes: 0.5
  nausea: 0.025
  odynophagia: 0.2
  pain-waking-at-night: 0.025
  postprandial-pain: 0.5
  ppi-use: 0.2
  pressure-chest-pain: 0.5
  refractory-to-acid-suppression: 0.2
  regurgitation: 0.2
  relief-with-nitroglycerin: 0.2
  severe-chest-pain: 0.2
  sharp-chest-pain: 0.025
  substernal-chest-pain: 0.8
  sudden-chest-pain: 0.2
  sudden-onset: 0.2
  symptoms-resolved: 0.2
  symptoms-with-hot-or-cold-drinks: 0.5
  unobstructed-coronaries: 0.5
  vomiting: 0.025
  weight-loss: 0.025
