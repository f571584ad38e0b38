# yaml-language-server: $schema=../../schema/disease.json
name: Mitral valve prolapse
synonyms:
  - Barlow syndrome
  - click-murmur syndrome
  - floppy mitral valve
  - MVP
  - myxomatous mitral valve
mondo: MONDO:0004910
icd10cm: [I34.1]
icd9cm: [{code: "424.0", share: 0.3}]
urgency: routine
course: chronic
causes:
  mitral-regurgitation: 0.25
risks:
  family-similar-illness: 2
  known-connective-tissue-disorder: 30
  known-polycystic-kidneys: 6
  known-valve-disease: 10
  tall-stature: 3
findings:
  anxiety: 0.2
  apical-murmur: 0.8
  chest-pain: 0.2
  chest-tightness: 0.025
  chest-wall-deformity: 0.2
  course-months: 0.8
  course-weeks: 0.2
  dizziness: 0.2
  ecg-nonspecific-st-t: 0.2
  ecg-t-wave-inversion: 0.025
  echo-mitral-prolapse: 0.985
  echo-mitral-regurgitation: 0.5
  episodic-course: 0.2
  exercise-intolerance: 0.025
  exertional-dyspnea: 0.2
  fatigue: 0.2
  holosystolic-murmur: 0.025
  incidental-presentation: 0.5
  irregular-pulse: 0.025
  joint-hypermobility: 0.2
  known-anxiety: 0.025
  kyphosis: 0.025
  lasting-minutes: 0.025
  late-systolic-murmur: 0.8
  left-atrial-enlargement: 0.025
  lens-dislocation: 0.025
  midsystolic-click: 0.8
  murmur-louder-with-handgrip: 0.025
  murmur-louder-with-valsalva: 0.5
  murmur-radiating-to-axilla: 0.025
  orthostatic-hypotension: 0.025
  palpitations: 0.5
  panic-attacks: 0.025
  positional-murmur: 0.2
  presyncope: 0.2
  seconds-long-pain: 0.2
  sharp-chest-pain: 0.2
  syncope: 0.025
  tachycardia: 0.025
  tall-thin-habitus: 0.2
  thin-habitus: 0.2
  underweight: 0.025
  unilateral-chest-pain: 0.025
  ventricular-arrhythmia: 0.2
