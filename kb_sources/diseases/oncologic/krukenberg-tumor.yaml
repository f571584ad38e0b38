# yaml-language-server: $schema=../../schema/disease.json
name: Krukenberg tumor
synonyms: [ovarian metastases, metastatic signet-ring carcinoma of the ovary, secondary ovarian cancer]
mondo: MONDO:0004829
icd10cm: [C79.6]
expected: 0.000003
ages: {"<15": 0.01, 15-44: 1.2, 45-64: 1.8, 65+: 0.8}
usual_ages: {from: 27, to: 68}
sex: female
urgency: urgent
course: chronic
risks:
  known-colorectal-cancer: 8
  known-upper-gi-cancer: 20
findings:
  abdominal-distension: 0.6
  abdominal-mass: 0.5
  abdominal-pain: 0.7
  adenocarcinoma-histology: 0.85
  adnexal-mass: 0.85
  anemia: 0.4
  anorexia: 0.4
  ascites: 0.6
  bloating: 0.36
  cdx2-positive: 0.6
  ck20-positive: 0.6
  ck7-positive: 0.5
  course-days: 0.08
  course-months: 0.5
  course-weeks: 0.42
  distant-metastases: 0.6
  early-satiety: 0.25
  fatigue: 0.4
  fdg-avid-lesion: 0.25
  gastric-adenocarcinoma-on-biopsy: 0.6
  gastric-mass: 0.4
  heterogeneous-mass: 0.2
  high-ca-125: 0.7
  high-ca-19-9: 0.4
  high-cea: 0.5
  high-mitotic-activity: 0.15
  infiltrative-mass: 0.2
  irregular-menses: 0.25
  local-invasion: 0.2
  metastatic-carcinoma-histology: 0.7
  nausea: 0.25
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.15
  peritoneal-nodules: 0.4
  pleural-effusion: 0.15
  restricted-diffusion: 0.12
  signet-ring-cells: 0.85
  solid-ovarian-mass: 0.7
  tumor-necrosis: 0.15
  vomiting: 0.25
  weight-loss: 0.5
