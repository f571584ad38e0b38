# yaml-language-server: $schema=../../schema/disease.json
name: Anaplastic large cell lymphoma
synonyms: [ALCL, ALK-positive anaplastic large cell lymphoma, Ki-1 lymphoma, breast implant-associated anaplastic large cell lymphoma, primary cutaneous anaplastic large cell lymphoma]
mondo: MONDO:0020325
icd10cm: [C84.6, C84.7]
expected: 0.000007
ages: {"<15": 0.8, 15-44: 1, 45-64: 1.1, 65+: 1.2}
usual_ages: {from: 10, to: 76}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  hemophagocytic-lymphohistiocytosis: 0.05
risks:
  breast-implants: 15
  known-hiv: 4
findings:
  abdominal-lymphadenopathy: 0.35
  abdominal-pain: 0.15
  alk-positive: 0.52
  anemia: 0.42
  anorexia: 0.22
  axillary-lymphadenopathy: 0.32
  back-pain: 0.1
  bone-pain: 0.14
  breast-swelling: 0.08
  cd3-positive: 0.38
  cd30-positive: 0.95
  cervical-lymphadenopathy: 0.42
  chills: 0.16
  clonal-t-cell-receptor: 0.78
  cough: 0.14
  course-days: 0.1
  course-months: 0.42
  course-weeks: 0.48
  cytotoxic-markers: 0.65
  deep-soft-tissue-mass: 0.14
  dyspnea: 0.13
  ema-positive: 0.58
  eosinophilia: 0.07
  fatigue: 0.48
  fdg-avid-lesion: 0.9
  fever: 0.52
  generalized-lymphadenopathy: 0.3
  generalized-weakness: 0.22
  hallmark-cells: 0.82
  hepatomegaly: 0.14
  heterogeneous-mass: 0.2
  high-crp: 0.58
  high-esr: 0.45
  high-ldh: 0.5
  high-mitotic-activity: 0.6
  high-soluble-il2-receptor: 0.7
  hilar-lymphadenopathy: 0.3
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.28
  leukocytosis: 0.25
  local-invasion: 0.12
  lymphadenopathy: 0.75
  lymphoid-markers: 0.4
  lymphoma-histology: 0.92
  lytic-bone-lesions: 0.12
  malaise: 0.26
  marrow-infiltration: 0.14
  mediastinal-mass: 0.15
  neck-mass: 0.22
  night-sweats: 0.38
  nuclear-pleomorphism: 0.65
  painless-lymphadenopathy: 0.5
  pleural-effusion: 0.12
  prolonged-fever: 0.25
  pruritus: 0.12
  rapidly-growing-mass: 0.3
  rash: 0.15
  restricted-diffusion: 0.2
  skin-nodule: 0.27
  splenomegaly: 0.18
  thrombocytopenia: 0.12
  tumor-necrosis: 0.17
  ulcerated-skin-lesion: 0.15
  weight-loss: 0.4
