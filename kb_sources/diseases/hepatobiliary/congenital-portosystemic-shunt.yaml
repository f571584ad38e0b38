# yaml-language-server: $schema=../../schema/disease.json
name: Congenital portosystemic shunt
synonyms: [Abernethy malformation, congenital extrahepatic portosystemic shunt, congenital absence of the portal vein, patent ductus venosus]
mondo: MONDO:0018811
icd10cm: [Q26.5]
expected: 0.0000004
ages: {"<15": 3.5, 15-44: 0.9, 45-64: 0.25, 65+: 0.15}
usual_ages: {from: 0, to: 58}
urgency: routine
course: chronic
causes:
  hepatic-encephalopathy: 0.22
  hepatopulmonary-syndrome: 0.2
  pulmonary-arterial-hypertension: 0.18
findings:
  abdominal-pain: 0.22
  basal-ganglia-signal: 0.2
  benign-hepatocyte-proliferation: 0.22
  clubbing: 0.2
  confusion: 0.17
  congenital-anomalies: 0.25
  course-days: 0.08
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.12
  cyanosis: 0.22
  developmental-delay: 0.12
  exertional-dyspnea: 0.32
  fatigue: 0.22
  high-ammonia: 0.68
  high-bile-acids: 0.38
  high-transaminases: 0.45
  hyperbilirubinemia: 0.35
  hypoalbuminemia: 0.18
  hypoglycemia: 0.08
  hypoxemia: 0.25
  incidental-presentation: 0.27
  jaundice: 0.18
  liver-mass: 0.42
  portosystemic-shunt-seen: 0.95
  prenatal-detection: 0.1
  prolonged-pt: 0.22
  pulmonary-hypertension: 0.22
  shrunken-liver: 0.17
  splenomegaly: 0.08
