# yaml-language-server: $schema=../../schema/disease.json
name: Portal vein thrombosis
synonyms:
  - PVT
  - portal thrombosis
  - extrahepatic portal vein obstruction
  - portal cavernoma
  - pylephlebitis
  - splanchnic vein thrombosis
mondo: MONDO:0001339
icd10cm: [I81, K75.1]
expected: 0.0001
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.6, 65+: 1.5}
usual_ages: {from: 24, to: 78}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
causes:
  acute-mesenteric-ischemia: 0.06
  esophageal-varices: 0.3
risks:
  known-antiphospholipid-syndrome: 10
  known-cancer: 3
  known-cirrhosis: 28
  known-inflammatory-bowel-disease: 3
  known-myeloid-disorder: 25
  known-thrombophilia: 12
  oral-contraceptive-use: 2.5
  prior-pancreatitis: 5
  prior-splenectomy: 10
  prior-venous-thromboembolism: 3
  recent-surgery: 3
findings:
  abdominal-distension: 0.35
  abdominal-pain: 0.68
  abdominal-tenderness: 0.42
  anemia: 0.42
  anorexia: 0.3
  antiphospholipid-antibodies: 0.07
  ascites: 0.38
  bloating: 0.25
  bowel-wall-thickening: 0.16
  caput-medusae: 0.09
  chills: 0.14
  course-days: 0.4
  course-hours: 0.15
  course-months: 0.23
  course-weeks: 0.22
  diarrhea: 0.14
  diffuse-abdominal-pain: 0.22
  early-satiety: 0.14
  epigastric-pain: 0.35
  esophageal-varices: 0.48
  fatigue: 0.32
  fever: 0.25
  hematemesis: 0.2
  hepatic-encephalopathy: 0.07
  hepatomegaly: 0.17
  high-alkaline-phosphatase: 0.28
  high-crp: 0.52
  high-d-dimer: 0.8
  high-ggt: 0.35
  high-transaminases: 0.35
  hyperbilirubinemia: 0.28
  hypoalbuminemia: 0.32
  incidental-presentation: 0.25
  ischemic-bowel: 0.05
  jak2-mutation: 0.14
  jaundice: 0.15
  leukocytosis: 0.28
  leukopenia: 0.17
  liver-mass: 0.14
  low-protein-c: 0.14
  low-protein-s: 0.1
  melena: 0.2
  mesenteric-vessel-occlusion: 0.3
  nausea: 0.38
  nodular-liver: 0.3
  portal-hypertension: 0.6
  portal-vein-thrombosis: 0.95
  positive-blood-culture: 0.08
  postprandial-pain: 0.15
  prolonged-pt: 0.3
  ruq-pain: 0.32
  splenomegaly: 0.58
  tachycardia: 0.25
  thrombocytopenia: 0.4
  thrombocytosis: 0.1
  thrombosis-at-unusual-site: 0.55
  vomiting: 0.22
  weight-loss: 0.17
