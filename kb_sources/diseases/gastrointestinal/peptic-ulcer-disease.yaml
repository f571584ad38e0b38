# yaml-language-server: $schema=../../schema/disease.json
name: Peptic ulcer disease
synonyms: [bleeding peptic ulcer, duodenal ulcer, gastric ulcer, peptic ulcer, PUD, stomach ulcer]
mondo: MONDO:0004247
icd10cm: [K25.0, K25.3, K25.4, K25.7, K25.9, K26.0, K26.3, K26.4, K26.7, K26.9, K27.0, K27.3, K27.4, K27.7, K27.9, K28.0, K28.3, K28.4, K28.7, K28.9]
icd9cm:
  - "531.0"
  - "531.3"
  - "531.4"
  - "531.7"
  - "531.9"
  - "532.0"
  - "532.3"
  - "532.4"
  - "532.7"
  - "532.9"
  - "533.0"
  - "533.4"
  - "533.7"
  - "533.9"
expected: 0.0015
ages: {"<15": 0.04, 15-44: 0.6, 45-64: 1.3, 65+: 2.3}
usual_ages: {from: 24, to: 84}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: relapsing
causes:
  gastric-outlet-obstruction: 0.02
  hemorrhagic-shock: 0.04
  iron-deficiency-anemia: 0.15
risks:
  alcohol-use: 1.1
  analgesic-overuse: 4
  anticoagulant-use: 2
  antiplatelet-use: 2
  aspirin-use: 2
  bisphosphonate-use: 1.6
  corticosteroid-use: 1.6
  family-peptic-ulcer: 2.5
  heavy-alcohol-use: 1.7
  immigrant: 1.7
  nsaid-use: 4.5
  prior-peptic-ulcer: 12
  smoking: 1.5
findings:
  abdominal-pain-radiating-to-back: 0.1
  acid-suppressant-use: 0.42
  anemia: 0.42
  anorexia: 0.22
  back-pain: 0.03
  belching: 0.25
  bloating: 0.35
  burning-epigastric-pain: 0.55
  coffee-ground-emesis: 0.17
  conjunctival-pallor: 0.17
  cool-extremities: 0.03
  course-days: 0.2
  course-hours: 0.15
  course-months: 0.37
  course-weeks: 0.28
  dizziness: 0.17
  duodenal-ulcer: 0.42
  dyspepsia: 0.42
  early-satiety: 0.25
  epigastric-pain: 0.85
  epigastric-tenderness: 0.66
  episodic-course: 0.42
  exertional-dyspnea: 0.03
  fatigue: 0.17
  fear-of-eating: 0.03
  fecal-occult-blood: 0.42
  gastric-erosions: 0.3
  gastric-ulcer: 0.42
  generalized-weakness: 0.03
  gi-bleeding: 0.42
  h-pylori-positive: 0.42
  heartburn: 0.28
  hematemesis: 0.17
  hematochezia: 0.03
  high-bicarbonate: 0.03
  high-bun: 0.17
  high-bun-creatinine-ratio: 0.17
  hypochloremia: 0.03
  hypochromia: 0.03
  hypotension: 0.03
  low-ferritin: 0.17
  low-serum-iron: 0.17
  melena: 0.28
  microcytosis: 0.17
  nausea: 0.42
  nocturnal-abdominal-pain: 0.42
  orthostatic-hypotension: 0.03
  pain-relieved-by-food: 0.35
  pain-waking-at-night: 0.42
  pallor: 0.17
  peptic-ulcer-on-endoscopy: 0.94
  postprandial-pain: 0.42
  postprandial-vomiting: 0.03
  presyncope: 0.03
  pyloric-narrowing: 0.03
  recurrent-abdominal-pain: 0.55
  refractory-to-acid-suppression: 0.03
  relief-with-antacids: 0.42
  ruq-pain: 0.03
  severe-abdominal-pain: 0.03
  severe-anemia: 0.17
  shock: 0.03
  succussion-splash: 0.03
  symptoms-after-spicy-food: 0.18
  symptoms-worse-at-night: 0.2
  syncope: 0.03
  tachycardia: 0.17
  vomiting: 0.25
  weight-gain: 0.03
  weight-loss: 0.17
