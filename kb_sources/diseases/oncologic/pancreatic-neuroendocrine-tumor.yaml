# yaml-language-server: $schema=../../schema/disease.json
name: Pancreatic neuroendocrine tumor
synonyms: [pancreatic NET, PanNET, islet cell tumor, nonfunctioning pancreatic neuroendocrine tumor, pancreatic endocrine tumor, somatostatinoma]
mondo: MONDO:0019954
icd10cm: [C25.4]
expected: 0.00002
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 1.7, 65+: 2.3}
usual_ages: {from: 33, to: 79}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
broader: neuroendocrine-tumor
causes:
  liver-metastases: 0.35
risks:
  known-endocrine-neoplasia: 150
  known-neurocutaneous-syndrome: 25
  family-endocrine-tumor: 15
findings:
  abdominal-distension: 0.12
  abdominal-lymphadenopathy: 0.24
  abdominal-mass: 0.13
  abdominal-pain: 0.48
  anemia: 0.17
  anorexia: 0.2
  back-pain: 0.14
  bile-duct-dilation: 0.14
  bland-cytology: 0.52
  calcified-mass: 0.18
  cd56-positive: 0.78
  circumscribed-mass: 0.58
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.62
  course-weeks: 0.22
  cytokeratin-positive: 0.75
  diarrhea: 0.13
  epigastric-pain: 0.35
  fatigue: 0.25
  fdg-avid-lesion: 0.45
  flushing: 0.04
  gallstones: 0.12
  hepatomegaly: 0.14
  heterogeneous-mass: 0.35
  high-alkaline-phosphatase: 0.25
  high-chromogranin: 0.68
  high-gastrin: 0.06
  high-nse: 0.32
  hypercalcemia: 0.07
  hyperglycemia: 0.2
  hypervascular-pancreatic-mass: 0.75
  hypoglycemia: 0.05
  incidental-presentation: 0.42
  jaundice: 0.14
  liver-metastases: 0.36
  lymphovascular-invasion: 0.35
  men1-mutation: 0.12
  nausea: 0.2
  neuroendocrine-markers: 0.95
  nodal-metastases: 0.35
  organoid-nests: 0.78
  pancreatic-cystic-mass: 0.12
  pancreatic-duct-dilation: 0.16
  pancreatic-mass: 0.94
  somatostatin-receptor-uptake: 0.85
  splenomegaly: 0.06
  steatorrhea: 0.06
  vomiting: 0.12
  weight-loss: 0.3
