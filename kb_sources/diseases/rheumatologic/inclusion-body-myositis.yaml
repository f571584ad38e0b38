# yaml-language-server: $schema=../../schema/disease.json
name: Inclusion body myositis
synonyms: [sporadic inclusion body myositis, sIBM, inclusion body myopathy]
mondo: MONDO:0007827
icd10cm: [G72.41]
expected: 0.000005
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 1, 65+: 3}
usual_ages: {from: 50, to: 81}
sexes: {male: 2.2, female: 1}
urgency: routine
course: chronic
broader: inflammatory-myositis
risks:
  known-sjogren-or-scleroderma: 5
findings:
  amyloid-deposits: 0.3
  ana-positive: 0.2
  anti-cn1a: 0.48
  anti-ro: 0.15
  asymmetric-weakness: 0.62
  choking-episode: 0.15
  course-months: 0.95
  course-weeks: 0.02
  distal-weakness: 0.68
  dysphagia: 0.48
  emg-denervation: 0.38
  emg-myopathic: 0.85
  facial-weakness: 0.2
  fatigue: 0.32
  fatty-muscle-replacement: 0.75
  finger-flexor-weakness: 0.8
  foot-drop: 0.25
  gait-disturbance: 0.68
  gowers-maneuver: 0.25
  gradual-onset: 0.9
  hand-clumsiness: 0.52
  high-aldolase: 0.4
  high-ck: 0.78
  high-transaminases: 0.3
  hyporeflexia: 0.48
  knee-giving-way: 0.42
  large-granular-lymphocytes: 0.15
  leg-weakness: 0.9
  muscle-atrophy: 0.78
  muscle-edema-mri: 0.48
  muscle-weakness: 0.95
  myalgia: 0.14
  myositis-biopsy: 0.85
  neck-weakness: 0.25
  progressive-course: 0.88
  proximal-weakness: 0.8
  ragged-red-fibers: 0.3
  recurrent-falls: 0.62
  rimmed-vacuoles: 0.8
  unable-to-walk: 0.1
  weight-loss: 0.15
