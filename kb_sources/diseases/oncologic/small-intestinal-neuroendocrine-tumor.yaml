# yaml-language-server: $schema=../../schema/disease.json
name: Small intestinal neuroendocrine tumor
synonyms: [small bowel carcinoid, ileal neuroendocrine tumor, midgut carcinoid, small bowel neuroendocrine tumor, duodenal neuroendocrine tumor, carcinoid tumor]
mondo: MONDO:0018510
icd10cm: [C7A.01, D3A.01]
expected: 0.000022
ages: {"<15": 0.005, 15-44: 0.25, 45-64: 1.6, 65+: 2.8}
usual_ages: {from: 41, to: 82}
urgency: routine
course: chronic
broader: neuroendocrine-tumor
causes:
  carcinoid-syndrome: 0.22
  small-bowel-obstruction: 0.22
  liver-metastases: 0.38
risks:
  known-irritable-bowel: 2
  known-endocrine-neoplasia: 10
findings:
  abdominal-distension: 0.25
  abdominal-mass: 0.11
  abdominal-pain: 0.62
  anemia: 0.18
  anorexia: 0.2
  bland-cytology: 0.68
  bloating: 0.25
  bowel-target-sign: 0.04
  bowel-transition-point: 0.18
  bowel-wall-thickening: 0.35
  calcified-mass: 0.3
  cd56-positive: 0.65
  cdx2-positive: 0.78
  chronic-diarrhea: 0.28
  constipation: 0.12
  course-days: 0.08
  course-hours: 0.09
  course-months: 0.68
  course-weeks: 0.13
  crampy-abdominal-pain: 0.42
  cytokeratin-positive: 0.7
  diarrhea: 0.35
  dilated-small-bowel: 0.22
  duodenal-mass: 0.14
  fatigue: 0.27
  flushing: 0.22
  gi-bleeding: 0.13
  hepatomegaly: 0.14
  high-5-hiaa: 0.55
  high-chromogranin: 0.72
  hypervascular-mass: 0.48
  incidental-presentation: 0.27
  liver-metastases: 0.4
  lymphovascular-invasion: 0.45
  melena: 0.08
  mesenteric-lymphadenopathy: 0.48
  mesenteric-mass: 0.55
  misty-mesentery: 0.15
  nausea: 0.28
  neuroendocrine-markers: 0.95
  nodal-metastases: 0.62
  organoid-nests: 0.82
  palpitations: 0.08
  peritoneal-nodules: 0.14
  postprandial-pain: 0.2
  provoked-flushing: 0.12
  recurrent-abdominal-pain: 0.45
  right-sided-valve-disease: 0.07
  rlq-pain: 0.17
  small-bowel-mass: 0.68
  somatostatin-receptor-uptake: 0.88
  submucosal-gut-mass: 0.32
  vomiting: 0.24
  watery-diarrhea: 0.22
  weight-loss: 0.3
  wheezing: 0.05
