# yaml-language-server: $schema=../../schema/disease.json
name: Medication-overuse headache
synonyms:
  - rebound headache
  - analgesic overuse headache
  - analgesic rebound headache
  - drug-induced headache
  - MOH
icd10cm: [G44.4]
expected: 0.00008
ages: {"<15": 0.15, 15-44: 1.6, 45-64: 1.5, 65+: 0.4}
usual_ages: {from: 23, to: 66}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  acetaminophen-use: 1.5
  caffeine-use: 3
  known-anxiety: 2
  known-depression: 2
  known-migraine: 12
  nsaid-use: 1.5
  opioid-use: 2.5
  vasoconstrictor-drug-use: 30
findings:
  allodynia: 0.2
  analgesic-overuse: 0.93
  anorexia: 0.16
  anxiety: 0.3
  band-like-headache: 0.35
  bilateral-headache: 0.55
  constipation: 0.14
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  daily-headache: 0.88
  depressed-mood: 0.25
  dizziness: 0.17
  dyspepsia: 0.14
  fatigue: 0.32
  frontal-headache: 0.22
  functional-impairment: 0.25
  gradual-onset: 0.45
  headache: 0.95
  insomnia: 0.35
  irritability: 0.22
  memory-loss: 0.12
  morning-headache: 0.42
  nausea: 0.32
  neck-pain: 0.28
  occipital-headache: 0.2
  pericranial-tenderness: 0.22
  phonophobia: 0.22
  photophobia: 0.28
  poor-concentration: 0.25
  progressive-headache: 0.35
  scalp-tenderness: 0.12
  severe-headache: 0.25
  stress-headache: 0.25
  substance-tolerance: 0.15
  temporal-headache: 0.22
  throbbing-headache: 0.32
  unilateral-headache: 0.22
  vomiting: 0.1
  worse-in-morning: 0.35
