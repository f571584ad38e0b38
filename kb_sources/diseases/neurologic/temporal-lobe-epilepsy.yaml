# yaml-language-server: $schema=../../schema/disease.json
name: Temporal lobe epilepsy
synonyms:
  - mesial temporal lobe epilepsy
  - TLE
  - psychomotor epilepsy
  - complex partial seizures
  - focal impaired awareness seizures
mondo: MONDO:0005115
icd10cm: [G40.2]
expected: 0.0002
ages: {"<15": 0.7, 15-44: 1.4, 45-64: 0.9, 65+: 0.8}
usual_ages: {from: 7, to: 65}
urgency: urgent
course: relapsing
broader: epilepsy
risks:
  family-epilepsy: 5
  known-epilepsy: 25
  prior-brain-injury: 15
  prior-febrile-seizures: 100
  prior-meningeal-insult: 8
findings:
  abrupt-offset: 0.2
  altered-taste: 0.1
  anticonvulsant-use: 0.38
  anxiety: 0.2
  aphasia: 0.14
  brain-lesion: 0.15
  confusion: 0.42
  course-days: 0.1
  course-hours: 0.25
  course-months: 0.52
  course-weeks: 0.13
  depressed-mood: 0.22
  derealization: 0.15
  dizziness: 0.17
  drooling: 0.1
  dystonia: 0.18
  eeg-slowing: 0.45
  eeg-temporal-discharges: 0.78
  episodic-course: 0.68
  experiential-aura: 0.58
  fatigue: 0.2
  fear-of-dying: 0.14
  flushing: 0.08
  focal-seizure: 0.88
  generalized-seizure: 0.42
  hallucinations: 0.14
  headache: 0.2
  high-prolactin: 0.17
  hippocampal-atrophy: 0.3
  hippocampal-sclerosis: 0.5
  irritability: 0.17
  lasting-minutes: 0.42
  lethargy: 0.28
  memory-loss: 0.42
  nausea: 0.2
  orofacial-dyskinesia: 0.2
  pallor: 0.1
  palpitations: 0.08
  panic-attacks: 0.16
  piloerection: 0.04
  poor-concentration: 0.22
  postictal-state: 0.7
  psychosis: 0.05
  seizure: 0.93
  staring-spells: 0.65
  stereotypies: 0.25
  sudden-onset: 0.42
  symptoms-resolved: 0.45
  syncope: 0.08
  temporal-lobe-signal: 0.25
  tongue-biting: 0.14
  urinary-incontinence: 0.12
  word-finding-difficulty: 0.17
