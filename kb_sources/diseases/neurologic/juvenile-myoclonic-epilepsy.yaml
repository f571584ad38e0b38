# yaml-language-server: $schema=../../schema/disease.json
name: Juvenile myoclonic epilepsy
synonyms:
  - JME
  - Janz syndrome
  - impulsive petit mal
mondo: MONDO:0009696
icd10cm: [G40.B]
expected: 0.00003
ages: {"<15": 1.5, 15-44: 3, 45-64: 0.2, 65+: 0.03}
usual_ages: {from: 11, to: 23}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: relapsing
broader: epilepsy
risks:
  alcohol-binge: 12
  family-epilepsy: 40
  missed-anticonvulsant: 60
  sleep-deprivation-trigger: 120
findings:
  anticonvulsant-use: 0.3
  anxiety: 0.17
  confusion: 0.3
  course-days: 0.08
  course-hours: 0.4
  course-months: 0.42
  course-weeks: 0.1
  cyanosis: 0.1
  drooling: 0.15
  drop-attacks: 0.07
  eeg-generalized-spike-wave: 0.85
  episodic-course: 0.5
  fatigue: 0.25
  generalized-seizure: 0.82
  hand-clumsiness: 0.28
  headache: 0.15
  high-ck: 0.17
  high-lactate: 0.15
  high-prolactin: 0.17
  lethargy: 0.22
  leukocytosis: 0.15
  low-anticonvulsant-level: 0.12
  morning-jerks: 0.82
  myalgia: 0.1
  myoclonus: 0.93
  photosensitive-seizures: 0.3
  poor-concentration: 0.14
  postictal-state: 0.55
  seizure: 0.9
  staring-spells: 0.25
  sudden-onset: 0.5
  symptoms-resolved: 0.45
  tongue-biting: 0.28
  tremor: 0.12
  urinary-incontinence: 0.18
  worse-in-morning: 0.42
  worse-with-stress: 0.22
