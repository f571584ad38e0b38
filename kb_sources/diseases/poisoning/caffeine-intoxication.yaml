# yaml-language-server: $schema=../../schema/disease.json
name: Caffeine intoxication
synonyms: [caffeine overdose, caffeine toxicity, caffeinism]
icd10cm: [T43.61]
expected: 0.00002
ages: {"<15": 0.4, 15-44: 2.2, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 14, to: 48}
urgency: urgent
course: acute
risks:
  drug-overdose: 6
findings:
  agitation: 0.48
  anxiety: 0.68
  caffeine-use: 0.95
  chest-pain: 0.2
  course-days: 0.12
  course-hours: 0.8
  dizziness: 0.28
  ecg-ventricular-ectopy: 0.14
  elevated-blood-pressure: 0.38
  feeling-on-edge: 0.48
  headache: 0.28
  high-lactate: 0.22
  hyperglycemia: 0.2
  hypokalemia: 0.35
  insomnia: 0.52
  nausea: 0.52
  palpitations: 0.8
  polyuria: 0.18
  sweating: 0.25
  tachycardia: 0.72
  tremor: 0.62
  vomiting: 0.35
