# yaml-language-server: $schema=../../schema/disease.json
name: Severe combined immunodeficiency
synonyms: [SCID, X-linked severe combined immunodeficiency, bubble boy disease, adenosine deaminase deficiency, Omenn syndrome]
mondo: MONDO:0015974
icd10cm: [D81.0, D81.1, D81.2, D81.31]
expected: 0.0000015
ages: {"<15": 15, 15-44: 0.02, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 0.05, to: 0.9}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: chronic
causes:
  pneumocystis-pneumonia: 0.22
  oral-candidiasis: 0.45
risks:
  consanguinity: 25
  family-immunodeficiency: 60
  family-early-death: 25
  family-affected-males: 25
findings:
  abnormal-newborn-screen: 0.32
  absent-b-cells: 0.42
  absent-thymus: 0.72
  absent-tonsils: 0.58
  anemia: 0.35
  antibiotic-failure: 0.38
  bilateral-infiltrates: 0.42
  chronic-diarrhea: 0.58
  cmv-test: 0.15
  cough: 0.55
  course-days: 0.12
  course-hours: 0.01
  course-months: 0.5
  course-weeks: 0.37
  dehydration: 0.22
  diaper-rash: 0.25
  eczematous-rash: 0.22
  enteric-virus: 0.15
  eosinophilia: 0.2
  erythroderma: 0.11
  failure-to-thrive: 0.72
  fever: 0.55
  ground-glass-opacities: 0.28
  hair-loss: 0.1
  hepatomegaly: 0.18
  high-crp: 0.4
  high-ige: 0.12
  high-transaminases: 0.22
  hypoxemia: 0.32
  leukopenia: 0.35
  live-vaccine-infection: 0.2
  low-cd4-count: 0.9
  low-iga: 0.8
  low-igg: 0.75
  low-igm: 0.72
  low-nk-activity: 0.45
  low-t-cells: 0.95
  lymphadenopathy: 0.1
  lymphopenia: 0.87
  neutropenia: 0.17
  opportunistic-infection: 0.5
  oral-thrush: 0.55
  oral-ulcers: 0.14
  other-respiratory-virus: 0.2
  pneumocystis: 0.22
  poor-feeding: 0.35
  poor-vaccine-response: 0.8
  positive-blood-culture: 0.17
  recurrent-candidiasis: 0.45
  recurrent-ear-infections: 0.25
  recurrent-infections: 0.85
  recurrent-respiratory-infections: 0.68
  recurrent-skin-infections: 0.2
  respiratory-distress: 0.38
  respiratory-failure: 0.2
  rsv-test: 0.12
  scid-mutation: 0.85
  splenomegaly: 0.12
  tachypnea: 0.45
  vomiting: 0.2
  weight-loss: 0.3
