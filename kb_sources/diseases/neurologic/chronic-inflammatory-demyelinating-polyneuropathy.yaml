# yaml-language-server: $schema=../../schema/disease.json
name: Chronic inflammatory demyelinating polyneuropathy
synonyms:
  - CIDP
  - chronic inflammatory demyelinating polyradiculoneuropathy
  - chronic relapsing polyneuropathy
  - Lewis-Sumner syndrome
mondo: MONDO:0006702
icd10cm: [G61.81]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 0.6, 45-64: 1.6, 65+: 2}
usual_ages: {from: 22, to: 78}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
broader: peripheral-neuropathy
risks:
  known-diabetes: 1.5
  known-hiv: 2
  known-myeloma: 5
findings:
  albuminocytologic-dissociation: 0.75
  areflexia: 0.7
  arm-weakness: 0.62
  ascending-weakness: 0.22
  asymmetric-weakness: 0.14
  ataxia: 0.22
  axonal-neuropathy: 0.3
  back-pain: 0.14
  burning-pain: 0.22
  course-days: 0.02
  course-months: 0.83
  course-weeks: 0.15
  cranial-nerve-palsy: 0.07
  csf-high-protein: 0.85
  demyelinating-nerve-conduction: 0.93
  diplopia: 0.04
  distal-paresthesia: 0.8
  distal-weakness: 0.72
  dysphagia: 0.05
  emg-denervation: 0.28
  facial-weakness: 0.06
  fasciculations: 0.08
  fatigue: 0.45
  foot-drop: 0.25
  gait-disturbance: 0.68
  generalized-weakness: 0.2
  gowers-maneuver: 0.1
  gradual-onset: 0.58
  hand-clumsiness: 0.28
  hand-numbness: 0.35
  hyporeflexia: 0.92
  hypotonia: 0.2
  leg-numbness: 0.4
  leg-pain: 0.22
  leg-weakness: 0.85
  malaise: 0.16
  monoclonal-protein: 0.12
  muscle-atrophy: 0.22
  muscle-cramps: 0.17
  nerve-root-enhancement: 0.38
  onion-bulb-nerves: 0.3
  papilledema: 0.03
  peripheral-neuropathy: 0.68
  postural-tremor: 0.15
  progressive-course: 0.62
  proximal-weakness: 0.62
  recurrent-falls: 0.25
  relapsing-deficits: 0.18
  respiratory-muscle-weakness: 0.03
  romberg-sign: 0.35
  steroid-responsive: 0.35
  symmetric-limb-weakness: 0.72
  thickened-nerves: 0.25
  unable-to-walk: 0.17
  vibration-position-loss: 0.65
  wide-based-gait: 0.22
