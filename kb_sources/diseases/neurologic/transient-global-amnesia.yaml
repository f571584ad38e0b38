# yaml-language-server: $schema=../../schema/disease.json
name: Transient global amnesia
synonyms:
  - transient global amnestic episode
  - amnesic spell
mondo: MONDO:0001617
icd10cm: [G45.4]
expected: 0.00006
ages: {"<15": 0.003, 15-44: 0.08, 45-64: 2, 65+: 2.6}
usual_ages: {from: 49, to: 79}
urgency: urgent
course: acute
risks:
  acute-emotional-shock: 15
  known-migraine: 2.5
  psychosocial-stress: 2
  recent-intercourse: 8
  strenuous-exercise: 10
  swimming: 4
findings:
  acute-confusion: 0.35
  agitation: 0.14
  anterograde-amnesia: 0.93
  anxiety: 0.35
  confusion: 0.58
  course-days: 0.03
  course-hours: 0.95
  dazed: 0.25
  dizziness: 0.14
  elevated-blood-pressure: 0.52
  emotional-lability: 0.1
  exertional-symptoms: 0.25
  getting-lost: 0.12
  headache: 0.22
  high-troponin: 0.07
  hippocampal-dot: 0.55
  memory-loss: 0.95
  nausea: 0.12
  repetitive-questioning: 0.88
  severe-hypertension: 0.14
  short-term-memory-loss: 0.62
  small-vessel-white-matter-disease: 0.3
  sudden-onset: 0.82
  symptoms-resolved: 0.68
  transient-deficit: 0.22
  vomiting: 0.05
