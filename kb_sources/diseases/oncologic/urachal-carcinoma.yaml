# yaml-language-server: $schema=../../schema/disease.json
name: Urachal carcinoma
synonyms: [urachal adenocarcinoma, urachal cancer, mucinous adenocarcinoma of the urachus]
mondo: MONDO:0003715
icd10cm: [C67.7]
expected: 0.0000005
ages: {"<15": 0.01, 15-44: 0.8, 45-64: 1.8, 65+: 1.1}
usual_ages: {from: 28, to: 77}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
broader: bladder-cancer
findings:
  abdominal-mass: 0.2
  adenocarcinoma-histology: 0.9
  bladder-mass: 0.78
  calcified-mass: 0.45
  cdx2-positive: 0.52
  ck20-positive: 0.58
  ck7-positive: 0.32
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.65
  course-weeks: 0.26
  dysuria: 0.2
  gross-hematuria: 0.68
  heterogeneous-mass: 0.38
  high-ca-19-9: 0.27
  high-cea: 0.38
  local-invasion: 0.45
  lower-abdominal-pain: 0.28
  lung-metastases: 0.12
  mucinous-epithelium: 0.62
  nodal-metastases: 0.17
  painless-hematuria: 0.45
  peritoneal-nodules: 0.15
  signet-ring-cells: 0.17
  solid-cystic-mass: 0.48
  suprapubic-pain: 0.25
  umbilical-discharge: 0.07
  urachal-lesion: 0.9
  urinary-frequency: 0.2
  weight-loss: 0.13
