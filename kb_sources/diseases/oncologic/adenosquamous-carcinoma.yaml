# yaml-language-server: $schema=../../schema/disease.json
name: Adenosquamous carcinoma
synonyms: [adenosquamous cell carcinoma, mixed adenocarcinoma and squamous cell carcinoma, pancreatic adenosquamous carcinoma]
mondo: MONDO:0006074
icd10cm: [C80.1]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 0.25, 45-64: 1.4, 65+: 2.2}
usual_ages: {from: 40, to: 83}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
risks:
  smoking: 2
findings:
  abdominal-pain: 0.45
  adenocarcinoma-histology: 0.88
  anemia: 0.25
  anorexia: 0.25
  ck7-positive: 0.58
  cough: 0.15
  course-days: 0.04
  course-months: 0.63
  course-weeks: 0.33
  cytokeratin-positive: 0.6
  fdg-avid-lesion: 0.35
  gallbladder-mass: 0.12
  gastric-mass: 0.1
  heterogeneous-mass: 0.4
  high-ca-19-9: 0.35
  high-cea: 0.32
  high-scc-antigen: 0.18
  jaundice: 0.15
  kras-mutation: 0.12
  liver-metastases: 0.25
  local-invasion: 0.5
  lung-mass: 0.22
  lymphovascular-invasion: 0.35
  mucinous-epithelium: 0.25
  nodal-metastases: 0.55
  nuclear-pleomorphism: 0.3
  p40-p63-positive: 0.75
  pancreatic-mass: 0.25
  perineural-invasion: 0.25
  squamous-carcinoma-histology: 0.9
  tumor-necrosis: 0.4
  weight-loss: 0.42
