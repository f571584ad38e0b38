# yaml-language-server: $schema=../../schema/disease.json
name: Perforated peptic ulcer
synonyms: [peptic ulcer perforation, perforated duodenal ulcer, perforated gastric ulcer, perforated stomach ulcer, perforated ulcer]
mondo: MONDO:0004260
icd10cm: [K25.1, K25.2, K25.5, K25.6, K26.1, K26.2, K26.5, K26.6, K27.1, K27.2, K27.5, K27.6, K28.1, K28.2, K28.5, K28.6]
icd9cm:
  - "531.1"
  - "531.2"
  - "531.5"
  - "531.6"
  - "532.1"
  - "532.2"
  - "532.5"
  - "532.6"
  - "533.5"
  - "533.6"
expected: 0.00012
ages: {"<15": 0.02, 15-44: 0.6, 45-64: 1.3, 65+: 2.2}
usual_ages: {from: 23, to: 85}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
broader: peptic-ulcer-disease
causes:
  acute-tubular-necrosis: 0.06
  intra-abdominal-abscess: 0.08
  paralytic-ileus: 0.3
  sepsis: 0.3
risks:
  analgesic-overuse: 4
  aspirin-use: 1.8
  corticosteroid-use: 3
  heavy-alcohol-use: 2.3
  nsaid-use: 5
  prior-gastric-surgery: 5
  prior-peptic-ulcer: 14
  smoking: 2
  stimulant-use: 2.5
findings:
  abdominal-distension: 0.17
  abdominal-guarding: 0.66
  abdominal-pain: 0.95
  abdominal-pain-radiating-to-back: 0.17
  abdominal-rigidity: 0.66
  abdominal-tenderness: 0.88
  acid-suppressant-use: 0.17
  acute-distress: 0.66
  altered-mental-status: 0.03
  anemia: 0.17
  anorexia: 0.17
  bowel-contrast-leak: 0.25
  bowel-perforation-seen: 0.7
  burning-epigastric-pain: 0.17
  chest-pain: 0.03
  cool-extremities: 0.17
  course-days: 0.14
  course-hours: 0.85
  course-weeks: 0.01
  decreased-bowel-sounds: 0.66
  dehydration: 0.17
  delayed-capillary-refill: 0.03
  diffuse-abdominal-pain: 0.42
  diffuse-abdominal-tenderness: 0.66
  dyspepsia: 0.42
  epigastric-pain: 0.66
  epigastric-tenderness: 0.42
  fever: 0.28
  h-pylori-positive: 0.42
  heartburn: 0.12
  hematemesis: 0.03
  high-bun: 0.17
  high-creatinine: 0.17
  high-crp: 0.55
  high-lactate: 0.17
  high-pancreatic-enzymes: 0.17
  hypotension: 0.17
  ill-appearance: 0.42
  intra-abdominal-collection: 0.2
  known-reflux: 0.17
  left-shift: 0.17
  leukocytosis: 0.66
  low-bicarbonate: 0.17
  melena: 0.03
  nausea: 0.42
  neutrophilia: 0.42
  nocturnal-abdominal-pain: 0.12
  obstipation: 0.03
  oliguria: 0.03
  pain-radiating-to-right-shoulder: 0.17
  pain-relieved-by-food: 0.03
  pallor: 0.17
  pelvic-free-fluid: 0.17
  peptic-ulcer-on-endoscopy: 0.35
  peritoneal-signs: 0.88
  pneumoperitoneum: 0.85
  postprandial-pain: 0.03
  purulent-peritoneal-fluid: 0.4
  rebound-tenderness: 0.66
  recurrent-abdominal-pain: 0.42
  relief-with-antacids: 0.12
  rlq-pain: 0.03
  severe-abdominal-pain: 0.85
  shallow-breathing: 0.17
  shock: 0.17
  shoulder-pain: 0.17
  sudden-abdominal-pain: 0.75
  sudden-onset: 0.75
  sweating: 0.17
  tachycardia: 0.66
  tachypnea: 0.42
  tympanitic-abdomen: 0.03
  vomiting: 0.42
  worse-with-use: 0.42
