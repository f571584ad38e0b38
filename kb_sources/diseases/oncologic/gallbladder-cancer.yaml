# yaml-language-server: $schema=../../schema/disease.json
name: Gallbladder cancer
synonyms: [gallbladder carcinoma, gallbladder adenocarcinoma, carcinoma of the gallbladder]
mondo: MONDO:0005411
icd10cm: [C23]
expected: 0.00003
ages: {"<15": 0.001, 15-44: 0.1, 45-64: 1.1, 65+: 3.7}
usual_ages: {from: 46, to: 87}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
causes:
  acute-cholecystitis: 0.12
  liver-metastases: 0.25
risks:
  known-gallstones: 6
  known-sclerosing-cholangitis: 15
  south-asia-stay: 4
  latin-america-stay: 3
findings:
  abdominal-distension: 0.17
  abdominal-lymphadenopathy: 0.42
  adenocarcinoma-histology: 0.87
  anemia: 0.35
  anorexia: 0.48
  ascites: 0.11
  bile-duct-dilation: 0.35
  biliary-colic: 0.25
  biliary-stricture: 0.18
  ck7-positive: 0.72
  conjugated-hyperbilirubinemia: 0.38
  course-days: 0.14
  course-hours: 0.03
  course-months: 0.48
  course-weeks: 0.35
  cytokeratin-positive: 0.85
  dark-urine: 0.27
  distant-metastases: 0.38
  distended-gallbladder: 0.22
  epigastric-pain: 0.25
  fatigue: 0.35
  fdg-avid-lesion: 0.8
  fever: 0.14
  gallbladder-mass: 0.82
  gallbladder-wall-thickening: 0.62
  gallstones: 0.72
  hepatomegaly: 0.22
  heterogeneous-mass: 0.35
  high-alkaline-phosphatase: 0.55
  high-ca-125: 0.35
  high-ca-19-9: 0.65
  high-cea: 0.4
  high-crp: 0.45
  high-ggt: 0.55
  high-mitotic-activity: 0.2
  high-transaminases: 0.35
  hypoalbuminemia: 0.3
  incidental-presentation: 0.2
  infiltrative-mass: 0.2
  jaundice: 0.38
  leukocytosis: 0.25
  liver-mass: 0.35
  liver-metastases: 0.27
  local-invasion: 0.52
  lymphovascular-invasion: 0.12
  murphy-sign: 0.12
  nausea: 0.38
  nodal-metastases: 0.45
  nuclear-pleomorphism: 0.2
  pale-stools: 0.18
  palpable-gallbladder: 0.22
  perineural-invasion: 0.35
  peritoneal-nodules: 0.14
  pruritus: 0.18
  restricted-diffusion: 0.08
  ruq-mass: 0.27
  ruq-pain: 0.72
  ruq-tenderness: 0.45
  tumor-necrosis: 0.17
  vomiting: 0.25
  weight-loss: 0.48
