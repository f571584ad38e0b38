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
  abdominal-pain: 0.18
  agitation: 0.48
  anxiety: 0.68
  caffeine-use: 0.95
  chest-pain: 0.2
  chest-tightness: 0.15
  course-days: 0.12
  course-hours: 0.8
  course-weeks: 0.06
  diarrhea: 0.1
  dizziness: 0.28
  dyspnea: 0.18
  ecg-svt: 0.07
  ecg-ventricular-ectopy: 0.14
  elevated-blood-pressure: 0.38
  fasciculations: 0.1
  feeling-on-edge: 0.48
  flushing: 0.14
  headache: 0.28
  high-ck: 0.1
  high-lactate: 0.22
  hyperglycemia: 0.2
  hypokalemia: 0.35
  insomnia: 0.52
  irritability: 0.25
  leukocytosis: 0.18
  mydriasis: 0.1
  nausea: 0.52
  palpitations: 0.8
  panic-attacks: 0.14
  paresthesia: 0.1
  polyuria: 0.18
  pressured-speech: 0.1
  racing-thoughts: 0.14
  seizure: 0.03
  skipped-beats: 0.18
  sudden-onset: 0.4
  sweating: 0.25
  tachycardia: 0.72
  tachypnea: 0.25
  tremor: 0.62
  urinary-frequency: 0.14
  vomiting: 0.35
