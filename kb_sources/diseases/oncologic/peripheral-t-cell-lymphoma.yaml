# yaml-language-server: $schema=../../schema/disease.json
name: Peripheral T-cell lymphoma
synonyms: [PTCL, peripheral T-cell lymphoma not otherwise specified, mature T-cell lymphoma]
mondo: MONDO:0004964
icd10cm: [C84.4]
expected: 0.000016
ages: {"<15": 0.04, 15-44: 0.35, 45-64: 1.3, 65+: 3.2}
usual_ages: {from: 31, to: 83}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  hemophagocytic-lymphohistiocytosis: 0.07
  autoimmune-hemolytic-anemia: 0.06
risks:
  known-celiac-disease: 4
findings:
  abdominal-lymphadenopathy: 0.48
  abdominal-pain: 0.17
  anemia: 0.55
  anorexia: 0.32
  ascites: 0.11
  atypical-t-cell-infiltrate: 0.92
  axillary-lymphadenopathy: 0.45
  bcl2-positive: 0.15
  cd3-positive: 0.93
  cd30-positive: 0.32
  cervical-lymphadenopathy: 0.58
  chills: 0.17
  clonal-t-cell-receptor: 0.85
  cough: 0.17
  course-days: 0.08
  course-months: 0.47
  course-weeks: 0.45
  diarrhea: 0.08
  dyspnea: 0.2
  eber-positive: 0.38
  ebv-dna: 0.35
  edema: 0.16
  eosinophilia: 0.25
  fatigue: 0.58
  fdg-avid-lesion: 0.9
  fever: 0.55
  follicular-helper-markers: 0.4
  generalized-lymphadenopathy: 0.65
  generalized-weakness: 0.26
  headache: 0.11
  hemophagocytosis: 0.07
  hepatomegaly: 0.28
  heterogeneous-mass: 0.2
  high-beta-2-microglobulin: 0.6
  high-crp: 0.62
  high-esr: 0.55
  high-ferritin: 0.4
  high-ldh: 0.68
  high-mitotic-activity: 0.62
  high-soluble-il2-receptor: 0.8
  high-transaminases: 0.22
  hilar-lymphadenopathy: 0.4
  hypercalcemia: 0.05
  hypoalbuminemia: 0.42
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.45
  joint-pain: 0.1
  local-invasion: 0.12
  lymphadenopathy: 0.87
  lymphoma-histology: 0.93
  lymphopenia: 0.42
  maculopapular-rash: 0.24
  malaise: 0.28
  marrow-infiltration: 0.32
  myalgia: 0.09
  neck-mass: 0.25
  night-sweats: 0.42
  nuclear-pleomorphism: 0.2
  painless-lymphadenopathy: 0.58
  pallor: 0.25
  pleural-effusion: 0.2
  polyclonal-gammopathy: 0.27
  positive-coombs: 0.16
  prolonged-fever: 0.3
  pruritus: 0.3
  rash: 0.32
  restricted-diffusion: 0.2
  skin-nodule: 0.11
  splenomegaly: 0.42
  subcutaneous-nodules: 0.07
  thrombocytopenia: 0.27
  tissue-eosinophilia: 0.35
  weight-loss: 0.48
