# yaml-language-server: $schema=../../schema/disease.json
name: Neuroendocrine tumor
synonyms: [well-differentiated neuroendocrine tumor, gastric neuroendocrine tumor, rectal neuroendocrine tumor, appendiceal neuroendocrine tumor]
icd10cm: [D3A]
expected: 0.000006
ages: {"<15": 0.08, 15-44: 0.6, 45-64: 1.6, 65+: 1.6}
usual_ages: {from: 22, to: 80}
urgency: routine
course: chronic
causes:
  carcinoid-syndrome: 0.06
findings:
  abdominal-pain: 0.45
  anemia: 0.17
  atrophic-gastritis: 0.09
  bland-cytology: 0.3
  cd56-positive: 0.55
  circumscribed-mass: 0.35
  course-days: 0.07
  course-hours: 0.04
  course-months: 0.7
  course-weeks: 0.14
  cytokeratin-positive: 0.4
  diarrhea: 0.12
  duodenal-mass: 0.12
  flushing: 0.06
  gastric-mass: 0.15
  gi-bleeding: 0.12
  high-chromogranin: 0.32
  high-gastrin: 0.1
  hypervascular-mass: 0.3
  incidental-presentation: 0.4
  inflamed-appendix: 0.1
  liver-mass: 0.18
  liver-metastases: 0.22
  lymphovascular-invasion: 0.17
  nausea: 0.17
  neuroendocrine-markers: 0.93
  neuroendocrine-tumor: 0.85
  nodal-metastases: 0.27
  organoid-nests: 0.6
  rectal-mass: 0.15
  rosettes: 0.15
  somatostatin-receptor-uptake: 0.4
  submucosal-gut-mass: 0.35
  weight-loss: 0.17
