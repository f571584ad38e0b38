# yaml-language-server: $schema=../../schema/disease.json
name: Copper deficiency
synonyms: [hypocupremia, copper deficiency myelopathy, copper deficiency myeloneuropathy]
icd10cm: [E61.0]
prior: 0.000004
ages: {"<15": 0.2, 15-44: 0.6, 45-64: 1.5, 65+: 1.5}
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
  low-copper: 0.95
  low-ceruloplasmin: 0.88
  course-months: 0.85
  anemia: 0.75
  gait-disturbance: 0.65
  distal-paresthesia: 0.65
  fatigue: 0.6
  vibration-position-loss: 0.6
  neutropenia: 0.55
  leukopenia: 0.55
  ataxia: 0.5
  vacuolated-marrow-precursors: 0.5
  high-zinc: 0.45
  romberg-sign: 0.45
  peripheral-neuropathy: 0.45
  axonal-neuropathy: 0.45
  pallor: 0.35
  hyperreflexia: 0.35
  leg-weakness: 0.35
  dorsal-column-signal: 0.35
  macrocytosis: 0.3
  spasticity: 0.3
  ring-sideroblasts: 0.3
  babinski-sign: 0.25
  recurrent-falls: 0.25
  course-weeks: 0.15
  thrombocytopenia: 0.1
  vision-loss: 0.06
