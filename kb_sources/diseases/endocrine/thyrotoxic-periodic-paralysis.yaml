# yaml-language-server: $schema=../../schema/disease.json
name: Thyrotoxic periodic paralysis
synonyms: [thyrotoxic hypokalemic periodic paralysis, thyrotoxic hypokalemic paralysis, thyrotoxic paralysis]
mondo: MONDO:0019201
icd10cm: []
prior: 0.000006
ages: {"<15": 0.05, 15-44: 2, 45-64: 0.4, 65+: 0.05}
sexes: {male: 20, female: 1}
urgency: emergency
course: relapsing
causes:
  graves-disease: 0.75
risks:
  asian-ancestry: 10
  known-hyperthyroidism: 25
  carbohydrate-load: 60
  strenuous-exercise: 6
  alcohol-binge: 3
  corticosteroid-use: 2
findings:
  hypokalemia: 0.95
  low-tsh: 0.95
  high-thyroid-hormone: 0.95
  leg-weakness: 0.92
  course-hours: 0.88
  episodic-paralysis: 0.75
  proximal-weakness: 0.75
  symmetric-limb-weakness: 0.75
  sudden-onset: 0.72
  tsh-receptor-antibody: 0.72
  hyporeflexia: 0.65
  tachycardia: 0.62
  unable-to-walk: 0.6
  ecg-u-waves: 0.55
  symptoms-resolved: 0.55
  arm-weakness: 0.52
  hypophosphatemia: 0.52
  goiter: 0.48
  palpitations: 0.45
  weight-loss: 0.45
  tremor: 0.42
  worse-in-morning: 0.4
  high-ck: 0.38
  hypotonia: 0.35
  myalgia: 0.35
  hypomagnesemia: 0.35
  heat-intolerance: 0.32
  ecg-long-qt: 0.32
  sweating: 0.27
  muscle-cramps: 0.22
  proptosis: 0.12
  course-days: 0.1
  respiratory-muscle-weakness: 0.04
  course-weeks: 0.02
