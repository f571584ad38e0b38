# yaml-language-server: $schema=../../schema/disease.json
name: Xanthogranulomatous cholecystitis
synonyms: [XGC, fibroxanthogranulomatous cholecystitis, xanthogranulomatous inflammation of the gallbladder]
mondo: MONDO:0004875
icd10cm: [K81.1]
expected: 0.0000015
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.6, 65+: 1.9}
usual_ages: {from: 34, to: 82}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
risks:
  known-diabetes: 2
  known-gallstones: 5
findings:
  abdominal-lymphadenopathy: 0.2
  anorexia: 0.25
  bile-duct-dilation: 0.22
  cd68-positive: 0.18
  chronic-inflammatory-infiltrate: 0.75
  course-days: 0.2
  course-hours: 0.03
  course-months: 0.47
  course-weeks: 0.3
  epigastric-pain: 0.28
  fdg-avid-lesion: 0.17
  fever: 0.28
  foamy-histiocytes: 0.92
  gallbladder-mass: 0.42
  gallbladder-wall-nodules: 0.5
  gallbladder-wall-thickening: 0.92
  gallstones: 0.78
  high-alkaline-phosphatase: 0.35
  high-ca-19-9: 0.32
  high-crp: 0.48
  jaundice: 0.22
  leukocytosis: 0.4
  local-invasion: 0.35
  multinucleated-giant-cells: 0.45
  murphy-sign: 0.28
  nausea: 0.38
  ruq-mass: 0.15
  ruq-pain: 0.82
  ruq-tenderness: 0.58
  vomiting: 0.3
  weight-loss: 0.22
