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
  axonal-neuropathy: 0.15
  babinski-sign: 0.78
  constipation: 0.15
  course-months: 0.95
  course-weeks: 0.02
  distal-paresthesia: 0.14
  dysarthria: 0.1
  fatigue: 0.3
  foot-drop: 0.15
  gait-disturbance: 0.94
  germline-variant: 0.6
  gradual-onset: 0.8
  hyperreflexia: 0.92
  inducible-clonus: 0.5
  intellectual-disability: 0.1
  joint-stiffness: 0.35
  leg-heaviness: 0.25
  leg-pain: 0.22
  leg-weakness: 0.65
  low-back-pain: 0.22
  motor-delay: 0.1
  muscle-cramps: 0.3
  pes-cavus: 0.3
  progressive-course: 0.88
  recurrent-falls: 0.35
  spastic-gait: 0.9
  spasticity: 0.93
  symmetric-limb-weakness: 0.45
  symptoms-since-childhood: 0.28
  toe-walking: 0.22
  urge-incontinence: 0.22
  urinary-frequency: 0.28
  urinary-urgency: 0.45
  vibration-position-loss: 0.35
