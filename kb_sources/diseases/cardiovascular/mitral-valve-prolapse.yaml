# yaml-language-server: $schema=../../schema/disease.json
name: Mitral valve prolapse
synonyms: [Barlow syndrome, click-murmur syndrome, floppy mitral valve, MVP, myxomatous mitral valve]
mondo: MONDO:0004910
icd10cm: [I34.1]
icd9cm: [{code: "424.0", share: 0.3}]
expected: 0.00008
ages: {"<15": 0.3, 15-44: 1.3, 45-64: 1.1, 65+: 0.8}
usual_ages: {from: 16, to: 70}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
causes:
  mitral-regurgitation: 0.25
  premature-ventricular-contractions: 0.2
risks:
  family-similar-illness: 2
  known-connective-tissue-disorder: 30
  known-polycystic-kidneys: 6
  known-valve-disease: 10
  tall-stature: 3
findings:
  anxiety: 0.25
  apical-murmur: 0.66
  chest-pain: 0.38
  chest-tightness: 0.03
  chest-wall-deformity: 0.17
  course-days: 0.07
  course-hours: 0.04
  course-months: 0.72
  course-weeks: 0.17
  dizziness: 0.28
  ecg-nonspecific-st-t: 0.17
  ecg-t-wave-inversion: 0.03
  ecg-ventricular-ectopy: 0.25
  echo-mitral-prolapse: 0.95
  echo-mitral-regurgitation: 0.42
  episodic-course: 0.17
  exercise-intolerance: 0.03
  exertional-dyspnea: 0.17
  fatigue: 0.3
  flail-mitral-leaflet: 0.05
  holosystolic-murmur: 0.03
  incidental-presentation: 0.42
  irregular-pulse: 0.03
  joint-hypermobility: 0.17
  known-anxiety: 0.03
  kyphosis: 0.03
  lasting-minutes: 0.03
  late-systolic-murmur: 0.5
  left-atrial-enlargement: 0.03
  lens-dislocation: 0.03
  marfanoid-habitus: 0.05
  midsystolic-click: 0.66
  murmur-louder-with-handgrip: 0.03
  murmur-louder-with-valsalva: 0.42
  murmur-radiating-to-axilla: 0.03
  orthostatic-hypotension: 0.03
  orthostatic-intolerance: 0.1
  palpitations: 0.55
  panic-attacks: 0.03
  positional-murmur: 0.17
  presyncope: 0.17
  scoliosis: 0.1
  seconds-long-pain: 0.17
  sharp-chest-pain: 0.17
  skipped-beats: 0.2
  syncope: 0.03
  tachycardia: 0.03
  tall-thin-habitus: 0.17
  thin-habitus: 0.17
  underweight: 0.03
  unilateral-chest-pain: 0.14
  ventricular-arrhythmia: 0.25
