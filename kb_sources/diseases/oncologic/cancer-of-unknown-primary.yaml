# yaml-language-server: $schema=../../schema/disease.json
name: Cancer of unknown primary
synonyms: [carcinoma of unknown primary, CUP, occult primary cancer, metastatic cancer of unknown origin, adenocarcinoma of unknown primary]
mondo: MONDO:0858997
icd10cm: [C80.0, C80.1]
expected: 0.00012
ages: {"<15": 0.005, 15-44: 0.1, 45-64: 1, 65+: 4}
usual_ages: {from: 43, to: 88}
urgency: urgent
course: chronic
causes:
  liver-metastases: 0.35
  bone-metastases: 0.25
  peritoneal-carcinomatosis: 0.12
  malignant-pleural-effusion: 0.1
risks:
  smoking: 2
findings:
  abdominal-distension: 0.18
  abdominal-lymphadenopathy: 0.3
  abdominal-pain: 0.35
  adenocarcinoma-histology: 0.58
  anemia: 0.48
  anorexia: 0.5
  ascites: 0.15
  axillary-lymphadenopathy: 0.1
  back-pain: 0.25
  bone-metastases: 0.28
  bone-pain: 0.25
  brain-metastases: 0.07
  cachexia: 0.22
  cdx2-positive: 0.14
  cervical-lymphadenopathy: 0.22
  ck20-positive: 0.18
  ck7-positive: 0.6
  cough: 0.17
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.5
  course-weeks: 0.42
  cytokeratin-positive: 0.88
  distant-metastases: 0.85
  dyspnea: 0.22
  fatigue: 0.62
  fdg-avid-lesion: 0.88
  fever: 0.1
  generalized-weakness: 0.35
  hard-fixed-lymph-nodes: 0.28
  hepatomegaly: 0.22
  heterogeneous-mass: 0.2
  high-alkaline-phosphatase: 0.45
  high-ca-125: 0.38
  high-ca-19-9: 0.32
  high-cea: 0.42
  high-crp: 0.55
  high-d-dimer: 0.45
  high-ldh: 0.48
  high-mitotic-activity: 0.4
  high-transaminases: 0.3
  hypercalcemia: 0.08
  hypoalbuminemia: 0.4
  infiltrative-mass: 0.2
  jaundice: 0.09
  leukocytosis: 0.3
  liver-metastases: 0.38
  local-invasion: 0.2
  lung-metastases: 0.3
  lymphadenopathy: 0.48
  lymphovascular-invasion: 0.12
  lytic-bone-lesions: 0.2
  malaise: 0.22
  metastatic-carcinoma-histology: 0.9
  nausea: 0.25
  neck-mass: 0.17
  night-sweats: 0.12
  nodal-metastases: 0.48
  nuclear-pleomorphism: 0.45
  occult-primary: 0.88
  peritoneal-nodules: 0.15
  pleural-effusion: 0.16
  restricted-diffusion: 0.08
  squamous-carcinoma-histology: 0.1
  supraclavicular-lymphadenopathy: 0.18
  tumor-necrosis: 0.17
  undifferentiated-carcinoma-histology: 0.27
  venous-thrombus-on-imaging: 0.07
  vomiting: 0.11
  weight-loss: 0.62
