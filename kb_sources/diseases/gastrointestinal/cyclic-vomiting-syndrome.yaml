# yaml-language-server: $schema=../../schema/disease.json
name: Cyclic vomiting syndrome
synonyms:
  - cyclical vomiting syndrome
  - periodic vomiting
  - cyclical vomiting
mondo: MONDO:0010778
icd10cm: [R11.15, G43.A]
expected: 0.00035
ages: {"<15": 2, 15-44: 1.6, 45-64: 0.4, 65+: 0.08}
usual_ages: {from: 3, to: 45}
sexes: {male: 0.75, female: 1}
urgency: urgent
course: relapsing
causes:
  dehydration: 0.4
  mallory-weiss-tear: 0.04
risks:
  antiemetic-use: 3
  family-migraine: 5
  known-anxiety: 2.5
  known-depression: 1.7
  known-migraine: 4
  psychosocial-stress: 2.5
  recent-infection: 1.7
  recent-menses: 2
  sleep-deprivation-trigger: 3
findings:
  abdominal-pain: 0.7
  anorexia: 0.65
  anxiety: 0.32
  bilious-vomiting: 0.38
  course-days: 0.25
  course-hours: 0.5
  course-months: 0.22
  course-weeks: 0.03
  cyclical-vomiting: 0.93
  dehydration: 0.58
  diarrhea: 0.22
  dizziness: 0.24
  drooling: 0.16
  dry-mouth: 0.35
  elevated-blood-pressure: 0.2
  epigastric-pain: 0.42
  epigastric-tenderness: 0.28
  episodic-course: 0.92
  fatigue: 0.52
  functional-impairment: 0.38
  generalized-weakness: 0.3
  headache: 0.4
  hematemesis: 0.09
  high-bun: 0.22
  high-creatinine: 0.12
  hypochloremia: 0.18
  hypoglycemia: 0.06
  hypokalemia: 0.28
  hyponatremia: 0.14
  irritability: 0.2
  ketonuria: 0.48
  lethargy: 0.62
  leukocytosis: 0.28
  low-grade-fever: 0.14
  malaise: 0.18
  nausea: 0.93
  pallor: 0.62
  periumbilical-pain: 0.25
  phonophobia: 0.22
  photophobia: 0.3
  recurrent-abdominal-pain: 0.42
  relief-with-hot-showers: 0.25
  retching: 0.7
  sudden-onset: 0.48
  sweating: 0.35
  symptoms-resolved: 0.72
  tachycardia: 0.45
  unexplained-symptoms: 0.35
  vomiting: 0.95
  weight-loss: 0.15
  worse-in-morning: 0.48
  worse-with-stress: 0.48
