# yaml-language-server: $schema=../../schema/disease.json
name: Mucinous cystic neoplasm of the liver
synonyms: [biliary cystadenoma, hepatobiliary cystadenoma, hepatic mucinous cystic neoplasm]
icd10cm: [D13.4]
expected: 0.0000005
ages: {"<15": 0.03, 15-44: 1, 45-64: 1.8, 65+: 0.8}
usual_ages: {from: 26, to: 73}
sexes: {male: 1, female: 12}
urgency: routine
course: chronic
findings:
  abdominal-cystic-mass: 0.6
  abdominal-distension: 0.35
  bile-duct-dilation: 0.28
  calcified-mass: 0.17
  circumscribed-mass: 0.45
  ck7-positive: 0.32
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.19
  early-satiety: 0.17
  epigastric-pain: 0.3
  hepatomegaly: 0.27
  high-alkaline-phosphatase: 0.27
  high-ca-19-9: 0.42
  high-ggt: 0.27
  high-transaminases: 0.2
  hormone-receptor-positive: 0.42
  incidental-presentation: 0.25
  inhibin-positive: 0.15
  jaundice: 0.17
  liver-cysts: 0.9
  liver-mass: 0.48
  mucinous-epithelium: 0.82
  nausea: 0.22
  ovarian-type-stroma: 0.85
  ruq-mass: 0.28
  ruq-pain: 0.48
  solid-cystic-mass: 0.25
  weight-loss: 0.09
