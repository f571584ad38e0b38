# yaml-language-server: $schema=../../schema/disease.json
name: Raynaud disease
synonyms:
  - primary Raynaud phenomenon
  - Raynaud syndrome
  - Raynaud's
  - primary Raynaud's
  - Raynaud phenomenon
mondo: MONDO:0008364
icd10cm: [I73.0]
expected: 0.00008
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 14, to: 52}
sexes: {male: 0.25, female: 1}
urgency: routine
course: relapsing
risks:
  beta-blocker-use: 1.6
  cold-exposure: 8
  family-similar-illness: 4
  known-migraine: 2.5
  smoking: 1.4
  stimulant-medication-use: 3
findings:
  acrocyanosis: 0.42
  ana-positive: 0.1
  blue-toes: 0.22
  burning-pain: 0.15
  cold-induced-toe-lesions: 0.06
  cold-intolerance: 0.2
  cool-extremities: 0.65
  cool-foot: 0.25
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.78
  course-weeks: 0.12
  cyanosis: 0.3
  delayed-capillary-refill: 0.18
  distal-paresthesia: 0.52
  episodic-course: 0.85
  finger-pain: 0.4
  foot-pain: 0.14
  hand-clumsiness: 0.1
  hand-numbness: 0.4
  hand-swelling: 0.08
  lasting-minutes: 0.62
  livedo-reticularis: 0.06
  pallor: 0.35
  paresthesia: 0.62
  puffy-fingers: 0.06
  raynaud-phenomenon: 0.95
  recurrent-headache: 0.15
  seasonal-pattern: 0.4
  skin-burning: 0.22
  skin-erythema: 0.28
  skin-warmth: 0.06
  sweating: 0.08
  symptoms-resolved: 0.52
  symptoms-since-childhood: 0.15
  thin-habitus: 0.22
  worse-with-cold: 0.9
  worse-with-stress: 0.25
