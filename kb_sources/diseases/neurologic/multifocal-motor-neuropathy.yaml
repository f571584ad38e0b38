# yaml-language-server: $schema=../../schema/disease.json
name: Multifocal motor neuropathy
synonyms: [MMN, multifocal motor neuropathy with conduction block, MMNCB]
mondo: MONDO:0018979
icd10cm: [G61.82]
expected: 0.000001
ages: {"<15": 0.03, 15-44: 1.2, 45-64: 1.8, 65+: 0.6}
usual_ages: {from: 25, to: 65}
sexes: {male: 2.7, female: 1}
urgency: routine
course: chronic
broader: peripheral-neuropathy
findings:
  arm-weakness: 0.85
  asymmetric-weakness: 0.92
  claw-hand: 0.15
  conduction-block-motor: 0.85
  course-months: 0.95
  course-weeks: 0.05
  csf-high-protein: 0.3
  demyelinating-nerve-conduction: 0.55
  distal-weakness: 0.92
  emg-denervation: 0.45
  fasciculations: 0.45
  fatigue: 0.35
  foot-drop: 0.3
  gait-disturbance: 0.2
  ganglioside-antibody: 0.45
  gradual-onset: 0.75
  hand-clumsiness: 0.7
  high-ck: 0.3
  hyporeflexia: 0.7
  leg-weakness: 0.35
  monoclonal-igm: 0.08
  muscle-atrophy: 0.55
  muscle-cramps: 0.45
  progressive-course: 0.7
  thickened-nerves: 0.3
  thumb-abduction-weakness: 0.35
  worse-with-cold: 0.45
  wrist-drop: 0.45
