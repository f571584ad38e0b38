# yaml-language-server: $schema=../../schema/disease.json
name: Perforated peptic ulcer
synonyms:
  - peptic ulcer perforation
  - perforated duodenal ulcer
  - perforated gastric ulcer
  - perforated ulcer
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
urgency: emergency
course: acute
broader: peptic-ulcer-disease
causes:
  acute-tubular-necrosis: 0.06
  sepsis: 0.3
risks:
  aspirin-use: 1.8
  corticosteroid-use: 3
  heavy-alcohol-use: 2.3
  nsaid-use: 5
  prior-gastric-surgery: 5
  prior-peptic-ulcer: 14
  smoking: 2
  stimulant-use: 2.5
findings:
  abdominal-distension: 0.2
  abdominal-guarding: 0.8
  abdominal-pain: 0.985
  abdominal-pain-radiating-to-back: 0.2
  abdominal-rigidity: 0.8
  abdominal-tenderness: 0.985
  acid-suppressant-use: 0.2
  acute-distress: 0.8
  altered-mental-status: 0.025
  anemia: 0.2
  anorexia: 0.2
  burning-epigastric-pain: 0.2
  chest-pain: 0.025
  cool-extremities: 0.2
  course-days: 0.025
  course-hours: 0.985
  course-months: 0.025
  course-weeks: 0.025
  decreased-bowel-sounds: 0.8
  dehydration: 0.2
  delayed-capillary-refill: 0.025
  diffuse-abdominal-pain: 0.5
  diffuse-abdominal-tenderness: 0.8
  dyspepsia: 0.5
  epigastric-pain: 0.8
  epigastric-tenderness: 0.5
  fever: 0.5
  h-pylori-positive: 0.5
  heartburn: 0.025
  hematemesis: 0.025
  high-bun: 0.2
  high-creatinine: 0.2
  high-crp: 0.2
  high-lactate: 0.2
  high-pancreatic-enzymes: 0.2
  hypotension: 0.2
  ill-appearance: 0.5
  known-reflux: 0.2
  left-shift: 0.2
  leukocytosis: 0.8
  low-bicarbonate: 0.2
  melena: 0.025
  nausea: 0.5
  neutrophilia: 0.5
  nocturnal-abdominal-pain: 0.025
  obstipation: 0.025
  oliguria: 0.025
  pain-radiating-to-right-shoulder: 0.2
  pain-relieved-by-food: 0.025
  pallor: 0.2
  pelvic-free-fluid: 0.2
  peritoneal-signs: 0.985
  pneumoperitoneum: 0.8
  postprandial-pain: 0.025
  rebound-tenderness: 0.8
  recurrent-abdominal-pain: 0.5
  relief-with-antacids: 0.025
  rlq-pain: 0.025
  severe-abdominal-pain: 0.8
  shallow-breathing: 0.2
  shock: 0.2
  shoulder-pain: 0.2
  sudden-abdominal-pain: 0.8
  sudden-onset: 0.8
  sweating: 0.2
  tachycardia: 0.8
  tachypnea: 0.5
  tympanitic-abdomen: 0.025
  vomiting: 0.5
  worse-with-use: 0.5
