# yaml-language-server: $schema=../../schema/disease.json
name: Flexible flatfoot
synonyms: [flat feet, pes planus, fallen arches, flatfoot]
mondo: MONDO:0005293
icd10cm: [M21.4]
expected: 0.00002
ages: {"<15": 2.5, 15-44: 0.9, 45-64: 0.6, 65+: 0.4}
usual_ages: {from: 3, to: 58}
urgency: routine
course: chronic
risks:
  family-similar-illness: 3
  joint-hypermobility: 3
  obesity: 1.6
findings:
  ankle-pain: 0.32
  bunion: 0.07
  calf-pain: 0.1
  callus: 0.12
  course-months: 0.94
  course-weeks: 0.05
  exercise-intolerance: 0.12
  flat-feet: 0.95
  foot-pain: 0.55
  gait-disturbance: 0.15
  gradual-onset: 0.4
  incidental-presentation: 0.28
  knee-pain: 0.1
  knock-knees: 0.18
  leg-pain: 0.62
  limb-deformity: 0.2
  low-back-pain: 0.06
  medial-ankle-pain: 0.28
  muscle-cramps: 0.1
  pain-with-shoes: 0.2
  plantar-heel-pain: 0.1
  relief-with-rest: 0.38
  shin-pain: 0.12
  symptoms-since-childhood: 0.52
  unable-to-bear-weight: 0.05
  worse-late-in-day: 0.22
  worse-standing: 0.42
  worse-with-use: 0.5
