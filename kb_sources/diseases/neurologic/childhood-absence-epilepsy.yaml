# yaml-language-server: $schema=../../schema/disease.json
name: Childhood absence epilepsy
synonyms:
  - absence epilepsy
  - petit mal epilepsy
  - absence seizures
  - pyknolepsy
  - petit mal
mondo: MONDO:0010826
icd10cm: [G40.A]
expected: 0.00002
ages: {"<15": 10, 15-44: 0.3, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 4, to: 11}
sexes: {male: 1, female: 1.5}
urgency: routine
course: relapsing
broader: epilepsy
risks:
  family-epilepsy: 25
  prior-febrile-seizures: 5
findings:
  abrupt-offset: 0.45
  anxiety: 0.12
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.29
  disorganization: 0.2
  eeg-generalized-spike-wave: 0.93
  episodic-course: 0.72
  focal-seizure: 0.65
  functional-impairment: 0.35
  generalized-seizure: 0.06
  hyperactivity: 0.14
  hyperventilation-induced-spells: 0.75
  learning-difficulty: 0.22
  myoclonus: 0.06
  photosensitive-seizures: 0.08
  poor-concentration: 0.45
  rapid-recovery: 0.5
  seconds-long-pain: 0.55
  seizure: 0.75
  staring-spells: 0.94
  sudden-onset: 0.4
  symptoms-at-home-and-school: 0.35
  symptoms-resolved: 0.4
  urinary-incontinence: 0.04
  pallor: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperventilation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  intellectual-disability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
