# yaml-language-server: $schema=../../schema/disease.json
name: Radial nerve palsy
synonyms:
  - Saturday night palsy
  - radial neuropathy
  - posterior interosseous nerve palsy
  - honeymoon palsy
  - radial nerve injury
mondo: MONDO:0006940
icd10cm: [G56.3]
expected: 0.00003
ages: {"<15": 0.2, 15-44: 1.4, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 20, to: 70}
sexes: {male: 2.5, female: 1}
urgency: routine
course: acute
risks:
  alcohol-binge: 20
  heavy-alcohol-use: 4
  limb-compression: 400
  recent-fracture: 25
  sedative-use: 2
findings:
  arm-pain: 0.22
  arm-weakness: 0.95
  asymmetric-weakness: 0.18
  axonal-neuropathy: 0.22
  burning-pain: 0.08
  course-days: 0.3
  course-hours: 0.5
  course-months: 0.05
  course-weeks: 0.15
  demyelinating-nerve-conduction: 0.3
  distal-weakness: 0.7
  emg-denervation: 0.48
  finger-held-flexed: 0.28
  focal-nerve-slowing: 0.6
  foot-drop: 0.55
  forearm-pain: 0.15
  hand-clumsiness: 0.32
  hand-numbness: 0.42
  hand-swelling: 0.06
  high-ethanol-level: 0.1
  humerus-fracture-seen: 0.14
  hyporeflexia: 0.2
  lateral-elbow-pain: 0.08
  local-tenderness: 0.14
  mononeuritis-multiplex: 0.15
  muscle-atrophy: 0.1
  muscle-edema-mri: 0.3
  paresthesia: 0.68
  radial-numbness: 0.65
  sensory-loss: 0.55
  sudden-onset: 0.48
  thickened-nerves: 0.17
  wrist-drop: 0.92
