# yaml-language-server: $schema=../../schema/disease.json
name: Aluminum phosphide poisoning
synonyms: [aluminium phosphide poisoning, rice tablet poisoning, phosphine poisoning, zinc phosphide poisoning]
icd10cm: [T57.1X]
expected: 0.0000006
ages: {"<15": 0.4, 15-44: 2.3, 45-64: 0.45, 65+: 0.12}
usual_ages: {from: 10, to: 55}
urgency: emergency
course: acute
causes:
  cardiogenic-shock: 0.62
risks:
  middle-east-stay: 5
  rural-residence: 4
  south-asia-stay: 5
findings:
  acidemia: 0.85
  agitation: 0.35
  altered-mental-status: 0.48
  cardiac-arrest: 0.25
  cool-extremities: 0.42
  course-days: 0.07
  course-hours: 0.93
  dyspnea: 0.35
  ecg-nonspecific-st-t: 0.32
  epigastric-pain: 0.48
  garlic-odor: 0.27
  global-hypokinesis: 0.42
  high-creatinine: 0.35
  high-lactate: 0.72
  high-transaminases: 0.35
  high-troponin: 0.42
  hypomagnesemia: 0.15
  hypotension: 0.85
  hypoxemia: 0.32
  low-bicarbonate: 0.78
  low-ejection-fraction: 0.58
  nausea: 0.55
  phosphide-exposure: 0.95
  shock: 0.68
  suicide-attempt: 0.75
  tachycardia: 0.68
  tachypnea: 0.52
  thready-pulse: 0.32
  toxic-ingestion: 0.85
  ventricular-arrhythmia: 0.32
  vomiting: 0.82
