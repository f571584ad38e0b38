# yaml-language-server: $schema=../../schema/disease.json
name: Sphincter of Oddi dysfunction
synonyms:
  - biliary dyskinesia
  - functional biliary pain
  - papillary stenosis
  - postcholecystectomy syndrome
icd10cm: [K83.4, K91.5]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 1.4, 45-64: 1.4, 65+: 0.5}
usual_ages: {from: 24, to: 65}
sexes: {male: 0.22, female: 1}
urgency: routine
course: relapsing
causes:
  acute-pancreatitis: 0.1
risks:
  known-irritable-bowel: 3
  opioid-use: 3
  prior-pancreatitis: 5
findings:
  abdominal-pain-radiating-to-back: 0.42
  anorexia: 0.17
  anxiety: 0.22
  bile-duct-dilation: 0.4
  biliary-colic: 0.68
  bloating: 0.3
  colicky-pain: 0.3
  course-days: 0.12
  course-hours: 0.18
  course-months: 0.55
  course-weeks: 0.15
  diarrhea: 0.12
  dyspepsia: 0.25
  epigastric-pain: 0.55
  epigastric-tenderness: 0.32
  episodic-course: 0.85
  high-alkaline-phosphatase: 0.32
  high-ggt: 0.35
  high-pancreatic-enzymes: 0.17
  high-transaminases: 0.38
  hyperbilirubinemia: 0.1
  nausea: 0.68
  nocturnal-abdominal-pain: 0.28
  pain-after-fatty-meals: 0.42
  pain-radiating-to-right-shoulder: 0.35
  pancreatic-duct-dilation: 0.1
  postprandial-pain: 0.55
  prior-cholecystectomy: 0.85
  recurrent-abdominal-pain: 0.88
  refractory-to-acid-suppression: 0.35
  ruq-pain: 0.85
  ruq-tenderness: 0.45
  severe-abdominal-pain: 0.52
  sudden-abdominal-pain: 0.35
  sweating: 0.1
  symptoms-resolved: 0.38
  unexplained-symptoms: 0.3
  vomiting: 0.35
  weight-loss: 0.1
