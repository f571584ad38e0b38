# yaml-language-server: $schema=../../schema/disease.json
name: Cubital tunnel syndrome
synonyms:
  - ulnar neuropathy at the elbow
  - ulnar nerve entrapment
  - ulnar nerve palsy
  - ulnar neuropathy
  - tardy ulnar palsy
mondo: MONDO:0043982
icd10cm: [G56.2]
expected: 0.00008
ages: {"<15": 0.03, 15-44: 1, 45-64: 1.8, 65+: 1.3}
usual_ages: {from: 25, to: 73}
sexes: {male: 1.5, female: 1}
urgency: routine
course: chronic
risks:
  known-diabetes: 1.6
  limb-compression: 60
  prior-joint-injury: 5
  repetitive-strain: 5
findings:
  arm-weakness: 0.52
  axonal-neuropathy: 0.2
  burning-pain: 0.15
  claw-hand: 0.38
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.65
  course-weeks: 0.25
  cubitus-valgus: 0.04
  demyelinating-nerve-conduction: 0.32
  distal-paresthesia: 0.45
  distal-weakness: 0.42
  elbow-pain: 0.48
  emg-denervation: 0.32
  finger-pain: 0.1
  focal-nerve-slowing: 0.8
  forearm-pain: 0.2
  gradual-onset: 0.5
  hand-clumsiness: 0.35
  hand-numbness: 0.42
  local-tenderness: 0.25
  medial-elbow-pain: 0.38
  mononeuritis-multiplex: 0.15
  muscle-atrophy: 0.32
  nocturnal-hand-paresthesia: 0.35
  osteophytes: 0.12
  pain-waking-at-night: 0.17
  progressive-course: 0.35
  reduced-joint-motion: 0.1
  sensory-loss: 0.58
  symptoms-worse-at-night: 0.22
  thickened-nerves: 0.14
  tinel-at-elbow: 0.65
  ulnar-numbness: 0.93
  worse-with-use: 0.3
