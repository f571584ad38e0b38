# yaml-language-server: $schema=../../schema/disease.json
name: Peroneal nerve palsy
synonyms:
  - common peroneal neuropathy
  - fibular neuropathy
  - common fibular nerve palsy
  - peroneal nerve entrapment
mondo: MONDO:0006903
icd10cm: [G57.3]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.3, 65+: 1}
usual_ages: {from: 17, to: 76}
sexes: {male: 1.8, female: 1}
urgency: routine
course: acute
risks:
  immobility: 5
  knee-twisting-injury: 15
  known-diabetes: 1.8
  limb-compression: 300
  orthopedic-surgery: 6
  prior-gastric-surgery: 4
  recent-fracture: 10
findings:
  ankle-eversion-weakness: 0.72
  asymmetric-weakness: 0.22
  axonal-neuropathy: 0.22
  burning-pain: 0.14
  course-days: 0.37
  course-hours: 0.18
  course-months: 0.13
  course-weeks: 0.32
  demyelinating-nerve-conduction: 0.4
  distal-leg-atrophy: 0.12
  distal-paresthesia: 0.38
  distal-weakness: 0.8
  emg-denervation: 0.58
  focal-nerve-slowing: 0.75
  foot-dorsum-numbness: 0.72
  foot-drop: 0.94
  foot-pain: 0.1
  gait-disturbance: 0.62
  knee-pain: 0.12
  leg-numbness: 0.45
  leg-pain: 0.18
  leg-weakness: 0.77
  local-tenderness: 0.17
  mononeuritis-multiplex: 0.15
  muscle-atrophy: 0.15
  muscle-edema-mri: 0.35
  nerve-sheath-mass: 0.03
  periarticular-cyst: 0.06
  recurrent-falls: 0.18
  sensory-loss: 0.62
  shin-pain: 0.12
  sudden-onset: 0.3
  thickened-nerves: 0.2
  weight-loss: 0.18
