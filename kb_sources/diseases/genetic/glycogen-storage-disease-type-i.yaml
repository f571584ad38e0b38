# yaml-language-server: $schema=../../schema/disease.json
name: Glycogen storage disease type I
synonyms: [von Gierke disease, GSD I, glucose-6-phosphatase deficiency, glycogen storage disease type 1a, glycogen storage disease type 1b]
mondo: MONDO:0002413
icd10cm: [E74.01]
prior: 0.000001
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.05, 65+: 0.01}
urgency: urgent
course: chronic
risks:
  consanguinity: 18
  family-early-death: 10
findings:
  hepatomegaly: 0.94
  high-triglycerides: 0.9
  high-lactate: 0.88
  hypoglycemia: 0.85
  glycogen-accumulation: 0.85
  g6pc-mutation: 0.8
  course-months: 0.78
  abdominal-distension: 0.75
  hyperuricemia: 0.72
  high-cholesterol: 0.72
  high-transaminases: 0.72
  short-stature: 0.65
  fasting-symptoms: 0.58
  doll-like-face: 0.55
  high-anion-gap: 0.48
  low-bicarbonate: 0.48
  failure-to-thrive: 0.48
  fatty-liver: 0.48
  enlarged-kidneys: 0.42
  anemia: 0.32
  seizure: 0.27
  irritability: 0.27
  lethargy: 0.27
  sweating: 0.25
  tachypnea: 0.25
  epistaxis: 0.22
  liver-mass: 0.2
  proteinuria: 0.2
  neutropenia: 0.15
  course-weeks: 0.1
  xanthomas: 0.1
  course-days: 0.07
  course-hours: 0.05
