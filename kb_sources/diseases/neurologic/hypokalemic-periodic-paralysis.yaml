# yaml-language-server: $schema=../../schema/disease.json
name: Hypokalemic periodic paralysis
synonyms:
  - familial hypokalemic periodic paralysis
  - HypoPP
  - familial periodic paralysis
  - Westphal disease
mondo: MONDO:0008223
icd10cm: [G72.3]
expected: 0.00001
ages: {"<15": 1, 15-44: 3, 45-64: 0.4, 65+: 0.05}
usual_ages: {from: 9, to: 36}
sexes: {male: 3, female: 1}
urgency: urgent
course: relapsing
risks:
  alcohol-binge: 3
  carbohydrate-load: 300
  corticosteroid-use: 2
  family-neuromuscular-disease: 80
  family-similar-illness: 25
  strenuous-exercise: 20
findings:
  areflexia: 0.32
  arm-weakness: 0.58
  ascending-weakness: 0.22
  course-days: 0.08
  course-hours: 0.88
  course-months: 0.03
  course-weeks: 0.01
  ecg-av-block: 0.06
  ecg-long-qt: 0.22
  ecg-st-depression: 0.18
  ecg-t-wave-inversion: 0.17
  ecg-u-waves: 0.55
  ecg-ventricular-ectopy: 0.08
  emg-myopathic: 0.12
  episodic-course: 0.62
  episodic-paralysis: 0.78
  fatigue: 0.28
  generalized-weakness: 0.45
  high-ck: 0.3
  hypokalemia: 0.95
  hypomagnesemia: 0.1
  hypophosphatemia: 0.18
  hyporeflexia: 0.75
  hypotonia: 0.42
  joint-stiffness: 0.07
  leg-heaviness: 0.22
  leg-weakness: 0.88
  muscle-channel-mutation: 0.7
  muscle-cramps: 0.15
  myalgia: 0.22
  neck-weakness: 0.14
  palpitations: 0.08
  paresthesia: 0.1
  proximal-weakness: 0.68
  recurrent-falls: 0.1
  relapsing-deficits: 0.35
  respiratory-muscle-weakness: 0.04
  sudden-onset: 0.6
  symmetric-limb-weakness: 0.88
  symptoms-resolved: 0.42
  symptoms-since-childhood: 0.22
  unable-to-walk: 0.58
  worse-in-morning: 0.42
