# yaml-language-server: $schema=../../schema/disease.json
name: Eustachian tube dysfunction
synonyms:
  - blocked eustachian tube
  - obstructive eustachian tube dysfunction
  - ear barotrauma
  - airplane ear
mondo: MONDO:0004866
icd10cm: [H69.8, H69.9]
expected: 0.00016
ages: {"<15": 0.9, 15-44: 1.2, 45-64: 1, 65+: 0.7}
usual_ages: {from: 4, to: 72}
sexes: {male: 1, female: 1.3}
urgency: routine
course: relapsing
causes:
  otitis-media-with-effusion: 0.15
risks:
  air-pressure-change: 25
  chronic-sinusitis: 3
  known-atopy: 2.5
  recent-respiratory-infection: 6
  recurrent-ear-infections: 4
  scuba-dive: 10
  smoking: 1.4
findings:
  autophony: 0.2
  bilateral-hearing-loss: 0.12
  clear-rhinorrhea: 0.18
  conductive-hearing-loss: 0.22
  cough: 0.12
  course-days: 0.42
  course-hours: 0.12
  course-months: 0.18
  course-weeks: 0.28
  dizziness: 0.14
  dull-eardrum: 0.2
  ear-fullness: 0.92
  ear-pain: 0.48
  ear-popping: 0.68
  ear-tugging: 0.04
  enlarged-adenoids: 0.08
  episodic-course: 0.28
  fluctuating-hearing-loss: 0.25
  gradual-onset: 0.25
  headache: 0.12
  hearing-loss: 0.52
  immobile-eardrum: 0.35
  itchy-ear: 0.06
  itchy-nose: 0.1
  nasal-congestion: 0.55
  postnasal-drip: 0.3
  postural-instability: 0.06
  retracted-eardrum: 0.55
  rhinorrhea: 0.3
  septal-deviation: 0.1
  sinus-pain: 0.14
  sinus-tenderness: 0.06
  sneezing: 0.15
  sore-throat: 0.1
  sudden-onset: 0.18
  swollen-nasal-mucosa: 0.35
  symptoms-worse-lying-down: 0.08
  tinnitus: 0.32
  unilateral-hearing-loss: 0.28
  unilateral-tinnitus: 0.18
  vertigo: 0.04
