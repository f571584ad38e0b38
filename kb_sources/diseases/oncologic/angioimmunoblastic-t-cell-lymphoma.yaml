# yaml-language-server: $schema=../../schema/disease.json
name: Angioimmunoblastic T-cell lymphoma
synonyms: [AITL, nodal T-follicular helper cell lymphoma, angioimmunoblastic lymphadenopathy]
mondo: MONDO:0004977
icd10cm: [C86.5]
expected: 0.000003
ages: {"<15": 0.01, 15-44: 0.2, 45-64: 1.3, 65+: 3}
usual_ages: {from: 44, to: 84}
urgency: urgent
course: chronic
broader: peripheral-t-cell-lymphoma
findings:
  anemia: 0.6
  anorexia: 0.25
  ascites: 0.15
  atypical-t-cell-infiltrate: 0.85
  cd10-positive: 0.6
  cd3-positive: 0.9
  chills: 0.18
  clear-cells: 0.3
  clonal-t-cell-receptor: 0.7
  course-days: 0.06
  course-months: 0.5
  course-weeks: 0.44
  dendritic-markers: 0.5
  eber-positive: 0.7
  edema: 0.3
  eosinophilia: 0.3
  fatigue: 0.6
  fdg-avid-lesion: 0.85
  fever: 0.6
  follicular-helper-markers: 0.9
  generalized-lymphadenopathy: 0.85
  generalized-weakness: 0.27
  headache: 0.12
  hepatomegaly: 0.3
  high-crp: 0.6
  high-ldh: 0.7
  high-mitotic-activity: 0.15
  hypoalbuminemia: 0.4
  joint-pain: 0.15
  lymphoma-histology: 0.9
  lymphopenia: 0.4
  maculopapular-rash: 0.4
  malaise: 0.3
  myalgia: 0.1
  night-sweats: 0.4
  pallor: 0.27
  pleural-effusion: 0.3
  polyclonal-gammopathy: 0.5
  positive-coombs: 0.3
  pruritus: 0.4
  restricted-diffusion: 0.12
  splenomegaly: 0.5
  thrombocytopenia: 0.3
  weight-loss: 0.5
