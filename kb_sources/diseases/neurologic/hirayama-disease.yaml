# yaml-language-server: $schema=../../schema/disease.json
name: Hirayama disease
synonyms: [monomelic amyotrophy, juvenile muscular atrophy of the distal upper extremity, cervical flexion myelopathy]
mondo: MONDO:0011224
icd10cm: [G12.8]
expected: 0.0000007
ages: {"<15": 0.5, 15-44: 2.5, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 15, to: 26}
sexes: {male: 8, female: 1}
urgency: routine
course: chronic
risks:
  asian-ancestry: 6
findings:
  anterior-cord-lesion: 0.35
  arm-weakness: 0.95
  asymmetric-weakness: 0.88
  claw-hand: 0.35
  cool-extremities: 0.15
  cord-flow-voids: 0.25
  course-months: 0.97
  course-weeks: 0.03
  distal-weakness: 0.88
  emg-denervation: 0.88
  fasciculations: 0.35
  flexion-dural-shift: 0.88
  gradual-onset: 0.75
  hand-clumsiness: 0.75
  high-ck: 0.1
  hyperreflexia: 0.12
  hyporeflexia: 0.15
  muscle-atrophy: 0.95
  muscle-cramps: 0.12
  neck-pain: 0.12
  postural-tremor: 0.5
  progressive-course: 0.6
  thumb-abduction-weakness: 0.5
  tremor: 0.6
  worse-with-cold: 0.6
