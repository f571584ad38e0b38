# yaml-language-server: $schema=../../schema/disease.json
name: Mantle cell lymphoma
synonyms: [centrocytic lymphoma, mantle zone lymphoma, multiple lymphomatous polyposis, blastoid mantle cell lymphoma]
mondo: MONDO:0018876
icd10cm: [C83.1]
expected: 0.00003
ages: {"<15": 0.001, 15-44: 0.06, 45-64: 1.2, 65+: 3.8}
usual_ages: {from: 48, to: 84}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
findings:
  abdominal-distension: 0.17
  abdominal-lymphadenopathy: 0.55
  abdominal-pain: 0.24
  anemia: 0.4
  anorexia: 0.25
  atypical-lymphocytes: 0.3
  axillary-lymphadenopathy: 0.45
  bcl2-positive: 0.9
  bowel-wall-thickening: 0.14
  cd20-positive: 0.95
  cervical-lymphadenopathy: 0.55
  cll-immunophenotype: 0.55
  clonal-b-cells: 0.85
  colonic-mass: 0.07
  colonic-polyps: 0.2
  course-days: 0.04
  course-months: 0.68
  course-weeks: 0.28
  cyclin-d1-positive: 0.95
  diarrhea: 0.12
  dyspnea: 0.14
  early-satiety: 0.2
  enlarged-tonsils: 0.13
  fatigue: 0.5
  fdg-avid-lesion: 0.88
  fever: 0.17
  generalized-lymphadenopathy: 0.65
  generalized-weakness: 0.23
  gi-bleeding: 0.1
  hepatomegaly: 0.2
  heterogeneous-mass: 0.2
  high-beta-2-microglobulin: 0.55
  high-ldh: 0.42
  high-mitotic-activity: 0.35
  hilar-lymphadenopathy: 0.35
  hyperuricemia: 0.2
  incidental-presentation: 0.15
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.45
  leukocytosis: 0.35
  local-invasion: 0.12
  luq-pain: 0.14
  lymphadenopathy: 0.85
  lymphocytosis: 0.35
  lymphoma-histology: 0.95
  malaise: 0.17
  marrow-infiltration: 0.72
  massive-splenomegaly: 0.16
  neck-mass: 0.28
  night-sweats: 0.28
  orbital-mass: 0.04
  painless-lymphadenopathy: 0.68
  pallor: 0.22
  pleural-effusion: 0.1
  restricted-diffusion: 0.2
  smudge-cells: 0.1
  splenomegaly: 0.52
  thickened-gastric-folds: 0.08
  thrombocytopenia: 0.27
  tp53-mutation: 0.16
  weight-loss: 0.35
