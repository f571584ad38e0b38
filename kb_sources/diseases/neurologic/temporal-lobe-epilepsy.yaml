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
prior: 0.0002
ages: {"<15": 0.7, 15-44: 1.4, 45-64: 0.9, 65+: 0.8}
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
  dystonia: 0.18
  eeg-temporal-discharges: 0.78
  episodic-course: 0.68
  experiential-aura: 0.58
  fatigue: 0.2
  focal-seizure: 0.88
  generalized-seizure: 0.42
  headache: 0.2
  hippocampal-atrophy: 0.3
  hippocampal-sclerosis: 0.5
  lasting-minutes: 0.42
  memory-loss: 0.42
  nausea: 0.2
  orofacial-dyskinesia: 0.2
  palpitations: 0.08
  panic-attacks: 0.16
  postictal-state: 0.7
  seizure: 0.93
  staring-spells: 0.65
  temporal-lobe-signal: 0.25
  tongue-biting: 0.14
  urinary-incontinence: 0.12
