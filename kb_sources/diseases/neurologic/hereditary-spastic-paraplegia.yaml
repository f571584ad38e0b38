# yaml-language-server: $schema=../../schema/disease.json
name: Hereditary spastic paraplegia
synonyms: [familial spastic paraparesis, Strumpell-Lorrain disease, hereditary spastic paraparesis]
mondo: MONDO:0019064
icd10cm: [G11.4]
expected: 0.000002
ages: {"<15": 1, 15-44: 1.4, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 3, to: 60}
urgency: routine
course: chronic
risks:
  consanguinity: 6
  family-neurologic-disease: 25
  family-similar-illness: 12
findings:
  ataxia: 0.15
  babinski-sign: 0.78
  course-months: 0.95
  gait-disturbance: 0.94
  gradual-onset: 0.8
  hyperreflexia: 0.92
  inducible-clonus: 0.5
  intellectual-disability: 0.1
  leg-weakness: 0.65
  muscle-cramps: 0.3
  pes-cavus: 0.3
  progressive-course: 0.88
  recurrent-falls: 0.35
  spastic-gait: 0.9
  spasticity: 0.93
  toe-walking: 0.22
  urinary-urgency: 0.45
  vibration-position-loss: 0.35
