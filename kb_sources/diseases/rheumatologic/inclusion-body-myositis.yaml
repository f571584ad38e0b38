# yaml-language-server: $schema=../../schema/disease.json
name: Inclusion body myositis
synonyms: [sporadic inclusion body myositis, sIBM, inclusion body myopathy]
mondo: MONDO:0007827
icd10cm: [G72.41]
prior: 0.000005
ages: {"<15": 0.001, 15-44: 0.04, 45-64: 1, 65+: 3}
sexes: {male: 2.2, female: 1}
urgency: routine
course: chronic
broader: inflammatory-myositis
risks:
  known-sjogren-or-scleroderma: 5
findings:
  course-months: 0.95
  muscle-weakness: 0.95
  leg-weakness: 0.9
  gradual-onset: 0.9
  progressive-course: 0.88
  emg-myopathic: 0.85
  myositis-biopsy: 0.85
  proximal-weakness: 0.8
  finger-flexor-weakness: 0.8
  rimmed-vacuoles: 0.8
  muscle-atrophy: 0.78
  high-ck: 0.78
  fatty-muscle-replacement: 0.75
  distal-weakness: 0.68
  gait-disturbance: 0.68
  asymmetric-weakness: 0.62
  recurrent-falls: 0.62
  hand-clumsiness: 0.52
  dysphagia: 0.48
  hyporeflexia: 0.48
  anti-cn1a: 0.48
  muscle-edema-mri: 0.48
  knee-giving-way: 0.42
  emg-denervation: 0.38
  fatigue: 0.32
  foot-drop: 0.25
  neck-weakness: 0.25
  facial-weakness: 0.2
  ana-positive: 0.2
  myalgia: 0.14
  course-weeks: 0.02
