# yaml-language-server: $schema=../../schema/disease.json
name: Hepatoid adenocarcinoma
synonyms: [hepatoid carcinoma, hepatoid adenocarcinoma of the stomach, AFP-producing gastric cancer, hepatoid adenocarcinoma of the lung]
mondo: MONDO:0006243
icd10cm: [C16]
expected: 0.0000005
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.5, 65+: 2.1}
usual_ages: {from: 42, to: 81}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
risks:
  smoking: 2
findings:
  abdominal-distension: 0.18
  adenocarcinoma-histology: 0.8
  anemia: 0.42
  anorexia: 0.3
  cdx2-positive: 0.25
  clear-cells: 0.2
  cough: 0.13
  course-days: 0.04
  course-months: 0.6
  course-weeks: 0.36
  cytokeratin-positive: 0.5
  epigastric-pain: 0.42
  fatigue: 0.28
  fdg-avid-lesion: 0.35
  gastric-mass: 0.55
  gastric-ulcer: 0.25
  germ-cell-markers: 0.35
  hepatocellular-histology: 0.4
  hepatoid-markers: 0.85
  heterogeneous-mass: 0.35
  high-afp: 0.85
  high-cea: 0.35
  high-mitotic-activity: 0.45
  liver-metastases: 0.45
  lung-mass: 0.2
  lymphovascular-invasion: 0.5
  melena: 0.18
  nodal-metastases: 0.65
  portal-vein-thrombosis: 0.12
  tumor-necrosis: 0.35
  weight-loss: 0.42
