# yaml-language-server: $schema=../../schema/disease.json
name: Hypokalemic periodic paralysis
synonyms:
  - familial hypokalemic periodic paralysis
  - HypoPP
  - familial periodic paralysis
  - Westphal disease
mondo: MONDO:0008223
icd10cm: [G72.3]
prior: 0.00001
ages: {"<15": 1, 15-44: 3, 45-64: 0.4, 65+: 0.05}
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
  course-days: 0.08
  course-hours: 0.88
  course-months: 0.03
  course-weeks: 0.01
  ecg-long-qt: 0.22
  ecg-st-depression: 0.18
  ecg-u-waves: 0.55
  episodic-course: 0.62
  episodic-paralysis: 0.78
  generalized-weakness: 0.45
  high-ck: 0.3
  hypokalemia: 0.95
  hypophosphatemia: 0.18
  hyporeflexia: 0.75
  hypotonia: 0.42
  leg-weakness: 0.88
  muscle-channel-mutation: 0.7
  muscle-cramps: 0.15
  myalgia: 0.22
  palpitations: 0.08
  proximal-weakness: 0.68
  respiratory-muscle-weakness: 0.04
  sudden-onset: 0.6
  symmetric-limb-weakness: 0.88
  symptoms-resolved: 0.42
  unable-to-walk: 0.58
  worse-in-morning: 0.42
