# yaml-language-server: $schema=../../schema/disease.json
name: Hepatic adenoma
synonyms: [hepatocellular adenoma, liver cell adenoma, liver adenoma, hepatic adenomatosis]
mondo: MONDO:0018902
icd10cm: [D13.4]
expected: 0.000005
ages: {"<15": 0.08, 15-44: 2, 45-64: 0.6, 65+: 0.1}
usual_ages: {from: 20, to: 53}
sexes: {male: 1, female: 8}
urgency: routine
course: chronic
risks:
  oral-contraceptive-use: 12
  androgen-use: 20
  estrogen-use: 5
  pregnancy: 2
findings:
  abdominal-distension: 0.1
  abdominal-mass: 0.12
  anemia: 0.17
  benign-hepatocyte-proliferation: 0.85
  bland-cytology: 0.62
  cd34-positive: 0.35
  circumscribed-mass: 0.65
  contrast-extravasation: 0.05
  course-days: 0.12
  course-hours: 0.15
  course-months: 0.48
  course-weeks: 0.15
  epigastric-pain: 0.2
  fatty-liver: 0.3
  fatty-mass: 0.27
  glycogen-accumulation: 0.2
  hemoperitoneum: 0.11
  hepatocellular-histology: 0.45
  hepatomegaly: 0.2
  heterogeneous-mass: 0.45
  high-alkaline-phosphatase: 0.32
  high-crp: 0.27
  high-ggt: 0.42
  high-transaminases: 0.27
  hypervascular-mass: 0.78
  hypotension: 0.06
  incidental-presentation: 0.48
  leukocytosis: 0.14
  liver-mass: 0.95
  liver-mass-arterial-enhancement: 0.3
  nausea: 0.16
  nuclear-beta-catenin: 0.13
  obesity: 0.42
  pain-radiating-to-right-shoulder: 0.08
  ruq-pain: 0.45
  ruq-tenderness: 0.27
  shock: 0.04
  sudden-abdominal-pain: 0.16
  tachycardia: 0.12
  unpaired-liver-arteries: 0.85
  vomiting: 0.1
