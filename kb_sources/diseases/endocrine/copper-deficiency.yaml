# yaml-language-server: $schema=../../schema/disease.json
name: Copper deficiency
synonyms: [hypocupremia, copper deficiency myelopathy, copper deficiency myeloneuropathy]
icd10cm: [E61.0]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.5, 65+: 1.5}
usual_ages: {from: 28, to: 78}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  prior-gastric-surgery: 30
  zinc-excess: 200
  parenteral-nutrition: 20
  known-celiac-disease: 8
  denture-use: 3
  feeding-tube: 10
findings:
  anemia: 0.75
  ataxia: 0.5
  axonal-neuropathy: 0.45
  babinski-sign: 0.25
  course-months: 0.85
  course-weeks: 0.15
  distal-paresthesia: 0.65
  dizziness: 0.15
  dorsal-column-signal: 0.35
  dysplastic-cells: 0.35
  exertional-dyspnea: 0.25
  fatigue: 0.6
  gait-disturbance: 0.65
  generalized-weakness: 0.35
  gradual-onset: 0.6
  hand-numbness: 0.3
  high-zinc: 0.45
  hyperreflexia: 0.35
  hyporeflexia: 0.28
  leg-weakness: 0.35
  leukopenia: 0.55
  low-ceruloplasmin: 0.88
  low-copper: 0.95
  macrocytosis: 0.3
  malaise: 0.21
  microcytosis: 0.12
  neutropenia: 0.55
  pallor: 0.35
  pancytopenia: 0.1
  peripheral-neuropathy: 0.45
  progressive-course: 0.65
  recurrent-falls: 0.25
  recurrent-infections: 0.1
  reticulocytopenia: 0.35
  ring-sideroblasts: 0.3
  romberg-sign: 0.45
  severe-anemia: 0.22
  spasticity: 0.3
  thrombocytopenia: 0.1
  urinary-incontinence: 0.12
  vacuolated-marrow-precursors: 0.5
  vibration-position-loss: 0.6
  vision-loss: 0.06
  weight-loss: 0.2
  wide-based-gait: 0.35
