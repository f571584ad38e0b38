# yaml-language-server: $schema=../../schema/disease.json
name: Gastroesophageal reflux disease
synonyms: [acid reflux, erosive esophagitis, gastroesophageal reflux, GERD, GORD, laryngopharyngeal reflux, reflux disease, reflux esophagitis]
mondo: MONDO:0007186
icd10cm: [K21]
icd9cm: ["530.11", "530.81"]
expected: 0.003
ages: {"<15": 0.4, 15-44: 1, 45-64: 1.3, 65+: 1.2}
usual_ages: {from: 16, to: 79}
urgency: routine
course: relapsing
causes:
  barrett-esophagus: 0.06
  esophageal-stricture: 0.03
risks:
  alcohol-use: 1.1
  caffeine-use: 1.5
  known-asthma: 1.5
  known-reflux: 5
  known-sjogren-or-scleroderma: 5
  nsaid-use: 1.3
  obesity: 1.8
  pregnancy: 2.5
  psychosocial-stress: 1.3
  rich-diet: 2
  smoking: 1.2
findings:
  acid-regurgitation: 0.6
  acid-suppressant-use: 0.42
  altered-taste: 0.03
  anxiety: 0.12
  bad-taste: 0.25
  barrett-esophagus: 0.03
  belching: 0.35
  bloating: 0.25
  burning-epigastric-pain: 0.17
  chest-pain: 0.42
  chest-pain-at-rest: 0.1
  chest-pain-radiating-to-back: 0.03
  chest-tightness: {rate: 0.0574, source: NHAMCS 2016-2021 without 2019, n: 194}  # written as 0.03
  choking-episode: 0.04
  chronic-cough: 0.17
  cough: 0.28
  course-days: 0.1
  course-hours: 0.05
  course-months: 0.65
  course-weeks: 0.2
  dental-erosion: 0.03
  drooling: 0.03
  dry-cough: 0.17
  dyspepsia: 0.3
  dysphagia: 0.17
  dysphagia-solids: 0.07
  dyspnea: 0.03
  early-satiety: 0.08
  epigastric-pain: 0.32
  epigastric-tenderness: 0.12
  episodic-course: 0.42
  esophageal-ph-abnormal: 0.6
  esophageal-stricture: 0.03
  esophageal-ulcer: 0.04
  esophagitis: 0.17
  exertional-chest-pain: 0.03
  fussiness: 0.03
  globus: 0.2
  gradual-onset: 0.25
  halitosis: 0.1
  heartburn: 0.8
  hiatal-hernia: 0.17
  hiccups: 0.03
  hoarseness: 0.17
  inflamed-vocal-cords: 0.06
  insomnia: 0.12
  lasting-minutes: 0.17
  les-pressure-low: 0.25
  nausea: 0.25
  nocturnal-abdominal-pain: 0.03
  nocturnal-cough: 0.17
  odynophagia: 0.03
  overweight: 0.42
  pain-after-fatty-meals: 0.17
  pain-relieved-by-food: 0.05
  pain-waking-at-night: 0.17
  pain-worse-supine: 0.17
  paroxysmal-nocturnal-dyspnea: 0.03
  persistent-hoarseness: 0.07
  pharyngeal-erythema: 0.06
  postnasal-drip: 0.06
  postprandial-pain: 0.42
  ppi-use: 0.17
  pressure-chest-pain: 0.07
  recurrent-abdominal-pain: 0.14
  reflux-worse-lying-down: 0.52
  refractory-to-acid-suppression: 0.12
  regurgitation: 0.65
  relief-with-antacids: 0.42
  sore-throat: 0.12
  spitting-up: 0.06
  substernal-chest-pain: 0.42
  symptoms-after-spicy-food: 0.42
  symptoms-worse-at-night: 0.25
  throat-clearing: 0.2
  vomiting: {rate: 0.189, source: NHAMCS 2016-2021 without 2019, n: 194}  # written as 0.03
  weight-gain: 0.12
  wheezing: 0.03
  worse-in-morning: 0.17
  worse-with-stress: 0.18
