# yaml-language-server: $schema=../../schema/disease.json
name: Thoracic outlet syndrome
synonyms:
  - TOS
  - neurogenic thoracic outlet syndrome
  - cervical rib syndrome
  - scalenus anticus syndrome
  - costoclavicular syndrome
mondo: MONDO:0005979
icd10cm: [G54.0]
expected: 0.00002
ages: {"<15": 0.15, 15-44: 2.2, 45-64: 0.9, 65+: 0.15}
usual_ages: {from: 17, to: 57}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  athlete: 4
  neck-trauma: 8
  overhead-activity: 35
  rear-end-collision: 10
  repetitive-strain: 6
findings:
  absent-arm-pulse: 0.18
  acrocyanosis: 0.08
  arm-claudication: 0.14
  arm-elevation-symptoms: 0.82
  arm-pain: 0.8
  arm-swelling: 0.15
  arm-weakness: 0.48
  axonal-neuropathy: 0.14
  cervical-rib: 0.28
  chest-pain: 0.14
  cool-extremities: 0.14
  course-days: 0.09
  course-hours: 0.04
  course-months: 0.67
  course-weeks: 0.2
  dilated-chest-wall-veins: 0.06
  distal-paresthesia: 0.55
  emg-denervation: 0.12
  fatigue: 0.14
  forearm-pain: 0.28
  gradual-onset: 0.45
  hand-clumsiness: 0.28
  hand-numbness: 0.72
  muscle-atrophy: 0.12
  neck-muscle-tenderness: 0.45
  neck-pain: 0.58
  nocturnal-hand-paresthesia: 0.25
  occipital-headache: 0.3
  paresthesia: 0.88
  raynaud-phenomenon: 0.12
  sensory-loss: 0.3
  shoulder-pain: 0.58
  subclavian-bruit: 0.08
  subclavian-stenosis: 0.18
  ulnar-numbness: 0.52
  upper-back-pain: 0.22
  venous-thrombus-on-imaging: 0.07
  worse-with-use: 0.52
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-cramps: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  varicose-veins: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
