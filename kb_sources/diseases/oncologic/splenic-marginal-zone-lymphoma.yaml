# yaml-language-server: $schema=../../schema/disease.json
name: Splenic marginal zone lymphoma
synonyms: [SMZL, splenic lymphoma with villous lymphocytes, splenic B-cell marginal zone lymphoma]
mondo: MONDO:0019462
icd10cm: [C83.07]
expected: 0.000007
ages: {"<15": 0.001, 15-44: 0.07, 45-64: 1.1, 65+: 3.9}
usual_ages: {from: 48, to: 84}
urgency: routine
course: chronic
broader: non-hodgkin-lymphoma
causes:
  autoimmune-hemolytic-anemia: 0.1
risks:
  known-viral-hepatitis: 4
findings:
  abdominal-distension: 0.24
  abdominal-lymphadenopathy: 0.25
  anemia: 0.55
  anorexia: 0.18
  bcl2-positive: 0.45
  bruising: 0.1
  cd20-positive: 0.95
  clonal-b-cells: 0.9
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.14
  cryoglobulins: 0.05
  early-satiety: 0.35
  exertional-dyspnea: 0.2
  fatigue: 0.52
  fdg-avid-lesion: 0.55
  fever: 0.09
  generalized-weakness: 0.23
  hepatitis-c-positive: 0.1
  hepatomegaly: 0.18
  high-beta-2-microglobulin: 0.55
  high-ldh: 0.35
  incidental-presentation: 0.32
  leukocytosis: 0.45
  luq-mass: 0.35
  luq-pain: 0.38
  lymphocytosis: 0.62
  lymphoma-histology: 0.82
  malaise: 0.18
  marrow-infiltration: 0.88
  massive-splenomegaly: 0.52
  mature-lymphocytosis: 0.45
  monoclonal-igm: 0.28
  neutropenia: 0.14
  night-sweats: 0.17
  pallor: 0.3
  pancytopenia: 0.15
  positive-coombs: 0.13
  reticulocytosis: 0.14
  splenic-infarct: 0.06
  splenic-lesions: 0.14
  splenomegaly: 0.94
  thrombocytopenia: 0.45
  villous-lymphocytes: 0.58
  weight-loss: 0.27
