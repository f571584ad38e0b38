# yaml-language-server: $schema=../../schema/disease.json
name: Temporomandibular joint disorder
synonyms:
  - TMJ disorder
  - TMD
  - TMJ syndrome
  - temporomandibular dysfunction
  - myofascial pain of the jaw
  - TMJ disc displacement
  - TMJ dysfunction
mondo: MONDO:0005473
icd10cm: [M26.6]
expected: 0.00028
ages: {"<15": 0.2, 15-44: 1.8, 45-64: 0.9, 65+: 0.35}
usual_ages: {from: 15, to: 64}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  bruxism: 10
  facial-trauma: 3
  known-anxiety: 2
  known-fibromyalgia: 4
  known-migraine: 2
  known-rheumatoid-arthritis: 2.5
  malocclusion: 3
  psychosocial-stress: 2
  recent-dental-procedure: 2
findings:
  anxiety: 0.22
  course-days: 0.24
  course-hours: 0.06
  course-months: 0.44
  course-weeks: 0.26
  dental-erosion: 0.15
  dental-pain: 0.14
  depressed-mood: 0.12
  dizziness: 0.07
  ear-fullness: 0.22
  ear-pain: 0.52
  ear-popping: 0.14
  episodic-course: 0.35
  facial-pain: 0.48
  fragmented-sleep: 0.2
  gradual-onset: 0.45
  headache: 0.52
  insomnia: 0.22
  jaw-claudication: 0.15
  jaw-clicking: 0.68
  jaw-joint-tenderness: 0.88
  jaw-pain: 0.88
  jaw-stuck-open: 0.07
  jaw-swelling: 0.05
  joint-crepitus: 0.18
  joint-stiffness: 0.2
  morning-headache: 0.18
  muscle-tension: 0.25
  neck-muscle-tenderness: 0.25
  neck-pain: 0.32
  nsaid-response: 0.25
  painful-chewing: 0.78
  pericranial-tenderness: 0.35
  reduced-joint-motion: 0.25
  temporal-headache: 0.4
  tinnitus: 0.2
  tooth-sensitivity: 0.08
  trismus: 0.42
  worse-in-morning: 0.32
  worse-with-stress: 0.35
  worse-with-use: 0.42
