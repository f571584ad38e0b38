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
  known-depression: 1.5
  known-diabetes: 1.3
  known-hypertension: 1.3
findings:
  anxiety: 0.22
  apathy: 0.12
  cognitive-decline: 0.7
  course-months: 0.95
  depressed-mood: 0.2
  executive-dysfunction: 0.22
  gradual-onset: 0.75
  hippocampal-atrophy: 0.3
  irritability: 0.12
  memory-loss: 0.9
  poor-concentration: 0.35
  preserved-functioning: 0.75
  progressive-course: 0.35
  repetitive-questioning: 0.2
  short-term-memory-loss: 0.65
  small-vessel-white-matter-disease: 0.35
  word-finding-difficulty: 0.4
