# yaml-language-server: $schema=../../schema/disease.json
name: Conversion disorder
synonyms:
  - functional neurological disorder
  - functional neurological symptom disorder
  - psychogenic nonepileptic seizures
  - PNES
  - dissociative seizures
  - functional weakness
mondo: MONDO:0002104
icd10cm: [F44.4, F44.5, F44.6, F44.7]
expected: 0.0003
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 12, to: 60}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
risks:
  acute-emotional-shock: 8
  childhood-adversity: 12
  known-anxiety: 3
  known-depression: 3
  known-fibromyalgia: 4
  known-personality-disorder: 8
  known-ptsd: 6
  psychosocial-stress: 6
  recent-life-change: 8
  traumatic-event: 8
findings:
  altered-mental-status: 0.2
  anxiety: 0.4
  arm-weakness: 0.22
  back-pain: 0.15
  blurred-vision: 0.12
  chest-pain: 0.1
  course-days: 0.25
  course-hours: 0.45
  course-months: 0.17
  course-weeks: 0.13
  crying-spells: 0.14
  depressed-mood: 0.28
  derealization: 0.18
  diplopia: 0.05
  dizziness: 0.22
  dysarthria: 0.12
  dysphagia: 0.07
  dystonia: 0.07
  eeg-normal-during-attack: 0.32
  episodic-course: 0.38
  facial-weakness: 0.07
  fatigue: 0.35
  functional-signs: 0.68
  gait-disturbance: 0.35
  globus: 0.07
  headache: 0.3
  hemiparesis: 0.18
  hemisensory-loss: 0.18
  hyperventilation: 0.14
  insomnia: 0.25
  leg-weakness: 0.35
  memory-loss: 0.14
  muscle-weakness: 0.5
  mutism: 0.07
  myoclonus: 0.07
  nonepileptic-features: 0.35
  palpitations: 0.12
  panic-attacks: 0.14
  paresthesia: 0.38
  poor-concentration: 0.2
  recurrent-falls: 0.12
  seizure: 0.35
  sensory-loss: 0.28
  staring-spells: 0.1
  sudden-onset: 0.6
  syncope: 0.1
  tremor: 0.2
  unable-to-walk: 0.22
  unexplained-symptoms: 0.38
  urinary-retention: 0.04
  vision-loss: 0.08
  weak-voice: 0.06
  widespread-pain: 0.14
  worse-with-stress: 0.35
