# yaml-language-server: $schema=../../schema/disease.json
name: Liver metastases
synonyms: [hepatic metastases, metastatic liver disease, secondary liver cancer, liver mets, colorectal liver metastases]
icd10cm: [C78.7]
prior: 0.0005
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1.3, 65+: 3.4}
urgency: urgent
course: chronic
risks:
  known-colorectal-cancer: 35
  known-upper-gi-cancer: 30
  known-breast-cancer: 8
  known-lung-cancer: 12
  known-melanoma: 6
  known-metastatic-cancer: 20
findings:
  abdominal-distension: 0.27
  abdominal-lymphadenopathy: 0.32
  adenocarcinoma-histology: 0.7
  anemia: 0.52
  anorexia: 0.52
  ascites: 0.2
  bilateral-leg-edema: 0.15
  cachexia: 0.24
  cdx2-positive: 0.42
  ck20-positive: 0.4
  ck7-positive: 0.4
  colonic-mass: 0.25
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.43
  course-weeks: 0.43
  dark-urine: 0.16
  early-satiety: 0.22
  fatigue: 0.62
  fdg-avid-lesion: 0.85
  fever: 0.12
  hepatomegaly: 0.52
  high-alkaline-phosphatase: 0.72
  high-ca-19-9: 0.42
  high-cea: 0.6
  high-crp: 0.55
  high-ggt: 0.75
  high-ldh: 0.58
  high-transaminases: 0.52
  hyperbilirubinemia: 0.3
  hypoalbuminemia: 0.42
  jaundice: 0.22
  known-cancer: 0.68
  liver-mass: 0.92
  liver-metastases: 0.94
  lung-metastases: 0.25
  marked-alkaline-phosphatase: 0.35
  metastatic-carcinoma-histology: 0.85
  nausea: 0.28
  night-sweats: 0.11
  nodular-liver: 0.3
  pancreatic-mass: 0.12
  pruritus: 0.1
  ruq-pain: 0.48
  tender-liver: 0.25
  weight-loss: 0.6
