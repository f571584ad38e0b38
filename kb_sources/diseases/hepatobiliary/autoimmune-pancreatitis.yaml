# yaml-language-server: $schema=../../schema/disease.json
name: Autoimmune pancreatitis
synonyms:
  - IgG4-related pancreatitis
  - lymphoplasmacytic sclerosing pancreatitis
  - type 1 autoimmune pancreatitis
  - idiopathic duct-centric pancreatitis
mondo: MONDO:0015175
icd10cm: [K86.1]
expected: 0.000015
ages: {"<15": 0.03, 15-44: 0.35, 45-64: 1.4, 65+: 2.6}
usual_ages: {from: 36, to: 80}
sexes: {male: 2.8, female: 1}
urgency: urgent
course: relapsing
broader: igg4-related-disease
risks:
  asian-ancestry: 2
  known-atopy: 1.7
  known-autoimmune-disease: 2.5
  known-ulcerative-colitis: 6
findings:
  abdominal-lymphadenopathy: 0.28
  abdominal-pain-radiating-to-back: 0.17
  ana-positive: 0.3
  anorexia: 0.35
  back-pain: 0.15
  bile-duct-dilation: 0.6
  biliary-stricture: 0.62
  bilirubinuria: 0.42
  chronic-inflammatory-infiltrate: 0.72
  conjugated-hyperbilirubinemia: 0.54
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.35
  course-weeks: 0.48
  dark-urine: 0.48
  diarrhea: 0.15
  double-duct-sign: 0.1
  dry-mouth: 0.12
  eosinophilia: 0.16
  epigastric-pain: 0.42
  epigastric-tenderness: 0.25
  fatigue: 0.35
  fdg-avid-lesion: 0.55
  fecal-elastase-low: 0.45
  gallbladder-wall-thickening: 0.25
  high-alkaline-phosphatase: 0.58
  high-ca-19-9: 0.28
  high-esr: 0.4
  high-ggt: 0.58
  high-hba1c: 0.42
  high-ige: 0.35
  high-igg: 0.52
  high-igg4: 0.78
  high-pancreatic-enzymes: 0.42
  high-transaminases: 0.54
  hydronephrosis: 0.07
  hyperbilirubinemia: 0.63
  hyperglycemia: 0.48
  igg4-plasma-cells: 0.78
  incidental-presentation: 0.15
  jaundice: 0.61
  lacrimal-gland-enlargement: 0.09
  nausea: 0.22
  painless-jaundice: 0.48
  pale-stools: 0.24
  pancreatic-inflammation: 0.62
  pancreatic-mass: 0.38
  polyclonal-gammopathy: 0.35
  polyuria: 0.08
  pruritus: 0.2
  retroperitoneal-mass: 0.08
  sausage-pancreas: 0.68
  steatorrhea: 0.2
  steroid-responsive: 0.92
  storiform-pattern: 0.55
  submandibular-swelling: 0.16
  weight-loss: 0.52
