# yaml-language-server: $schema=../../schema/disease.json
name: Hemobilia
synonyms: [haemobilia, biliary tract hemorrhage, bleeding into the bile ducts]
icd10cm: [K83.8]
expected: 0.0000012
ages: {"<15": 0.15, 15-44: 0.6, 45-64: 1.3, 65+: 1.9}
usual_ages: {from: 20, to: 85}
sexes: {male: 1.5, female: 1}
urgency: emergency
course: acute
broader: upper-gastrointestinal-bleeding
causes:
  acute-cholangitis: 0.2
risks:
  abdominal-trauma: 10
  anticoagulant-use: 3
  prior-cholecystectomy: 3
  recent-biliary-procedure: 40
findings:
  anemia: 0.82
  bile-duct-dilation: 0.52
  blood-from-papilla: 0.85
  contrast-extravasation: 0.32
  course-days: 0.48
  course-hours: 0.35
  course-months: 0.03
  course-weeks: 0.14
  distended-gallbladder: 0.2
  epigastric-pain: 0.38
  fever: 0.2
  gallbladder-sludge: 0.22
  hematemesis: 0.45
  hematochezia: 0.13
  high-alkaline-phosphatase: 0.62
  high-ggt: 0.42
  high-pancreatic-enzymes: 0.12
  high-transaminases: 0.65
  hyperbilirubinemia: 0.68
  hypotension: 0.27
  jaundice: 0.52
  leukocytosis: 0.35
  melena: 0.62
  nausea: 0.35
  pallor: 0.28
  ruq-pain: 0.62
  ruq-tenderness: 0.45
  saccular-arterial-outpouching: 0.52
  tachycardia: 0.4
