# yaml-language-server: $schema=../../schema/disease.json
name: Glycogen storage disease type I
synonyms: [von Gierke disease, GSD I, glucose-6-phosphatase deficiency, glycogen storage disease type 1a, glycogen storage disease type 1b]
mondo: MONDO:0002413
icd10cm: [E74.01]
expected: 0.000001
ages: {"<15": 8, 15-44: 0.5, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 0.05, to: 4}
urgency: urgent
course: chronic
risks:
  consanguinity: 18
  family-early-death: 10
findings:
  abdominal-distension: 0.75
  absent-puberty: 0.15
  acidemia: 0.35
  anemia: 0.32
  course-days: 0.07
  course-hours: 0.05
  course-months: 0.78
  course-weeks: 0.1
  diarrhea: 0.18
  doll-like-face: 0.55
  enlarged-kidneys: 0.42
  epistaxis: 0.22
  failure-to-thrive: 0.48
  fasting-symptoms: 0.58
  fatty-liver: 0.48
  g6pc-mutation: 0.8
  glycogen-accumulation: 0.85
  growth-delay: 0.7
  hepatomegaly: 0.94
  high-anion-gap: 0.48
  high-cholesterol: 0.72
  high-lactate: 0.88
  high-transaminases: 0.72
  high-triglycerides: 0.9
  hyperuricemia: 0.72
  hypoglycemia: 0.85
  irritability: 0.27
  lethargy: 0.27
  lipemic-serum: 0.3
  liver-mass: 0.2
  low-bicarbonate: 0.48
  low-bone-density: 0.35
  motor-delay: 0.2
  nephrocalcinosis: 0.12
  neutropenia: 0.15
  proteinuria: 0.2
  recurrent-infections: 0.14
  relief-with-sugar: 0.4
  seizure: 0.27
  short-stature: 0.65
  sweating: 0.25
  symptoms-since-childhood: 0.55
  tachypnea: 0.25
  thrombocytosis: 0.3
  vomiting: 0.2
  xanthomas: 0.1
