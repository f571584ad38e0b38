# yaml-language-server: $schema=../../schema/disease.json
name: Talaromycosis
synonyms:
  - penicilliosis
  - Talaromyces marneffei infection
  - Penicillium marneffei infection
mondo: MONDO:0000304
icd10cm: [B48.4]
expected: 0.0000003
ages: {"<15": 0.3, 15-44: 1.7, 45-64: 1, 65+: 0.4}
usual_ages: {from: 22, to: 62}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
risks:
  asian-ancestry: 8
  known-hiv: 120
  known-immunocompromise: 10
  prior-transplant: 5
  soil-exposure: 4
findings:
  abdominal-lymphadenopathy: 0.35
  abdominal-pain: 0.25
  anemia: 0.8
  anorexia: 0.48
  beta-d-glucan: 0.55
  cervical-lymphadenopathy: 0.45
  chills: 0.25
  cough: 0.52
  course-days: 0.12
  course-months: 0.33
  course-weeks: 0.55
  diarrhea: 0.24
  dizziness: 0.16
  dyspnea: 0.25
  exertional-dyspnea: 0.2
  facial-rash: 0.48
  fatigue: 0.62
  fever: 0.9
  galactomannan: 0.48
  generalized-lymphadenopathy: 0.48
  generalized-weakness: 0.28
  granulomatous-inflammation: 0.3
  headache: 0.18
  hepatomegaly: 0.48
  high-alkaline-phosphatase: 0.4
  high-crp: 0.82
  high-esr: 0.7
  high-ferritin: 0.5
  high-ldh: 0.62
  high-transaminases: 0.6
  hilar-lymphadenopathy: 0.3
  hiv-test: 0.68
  hypoalbuminemia: 0.65
  joint-pain: 0.1
  leukopenia: 0.35
  low-cd4-count: 0.82
  lymphopenia: 0.65
  lytic-bone-lesions: 0.09
  malaise: 0.45
  multiple-lung-nodules: 0.25
  myalgia: 0.14
  night-sweats: 0.25
  oral-thrush: 0.32
  oral-ulcers: 0.11
  pallor: 0.36
  pancytopenia: 0.2
  papules: 0.58
  pleural-effusion: 0.17
  positive-blood-culture: 0.65
  prolonged-fever: 0.62
  pulmonary-infiltrate: 0.42
  skin-necrosis: 0.2
  skin-nodule: 0.2
  skin-ulcer: 0.12
  southeast-asia-stay: 0.88
  splenomegaly: 0.45
  talaromyces: 0.95
  thrombocytopenia: 0.48
  truncal-rash: 0.35
  umbilicated-lesions: 0.52
  weight-loss: 0.68
