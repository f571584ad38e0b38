# yaml-language-server: $schema=../../schema/disease.json
name: Mild cognitive impairment
synonyms: [MCI, mild neurocognitive disorder, amnestic mild cognitive impairment]
icd10cm: [G31.84]
expected: 0.00008
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 0.7, 65+: 4}
usual_ages: {from: 56, to: 88}
urgency: routine
course: chronic
risks:
  family-dementia: 2
  frailty: 1.4
  known-depression: 1.5
  known-diabetes: 1.3
  known-hypertension: 1.3
findings:
  anosmia: 0.1
  anxiety: 0.22
  apathy: 0.12
  cerebral-atrophy: 0.4
  cognitive-decline: 0.7
  confusion: 0.1
  course-months: 0.95
  course-weeks: 0.04
  csf-alzheimer-profile: 0.35
  depressed-mood: 0.2
  disorganization: 0.18
  executive-dysfunction: 0.22
  fatigue: 0.15
  functional-impairment: 0.1
  getting-lost: 0.08
  gradual-onset: 0.75
  health-anxiety: 0.18
  hippocampal-atrophy: 0.3
  insomnia: 0.18
  irritability: 0.12
  lack-of-insight: 0.1
  loss-of-independence: 0.03
  memory-loss: 0.9
  poor-concentration: 0.35
  preserved-functioning: 0.5
  progressive-course: 0.35
  repetitive-questioning: 0.15
  short-term-memory-loss: 0.65
  small-vessel-white-matter-disease: 0.35
  social-withdrawal: 0.1
  word-finding-difficulty: 0.4
