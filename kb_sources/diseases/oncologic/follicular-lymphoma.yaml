# yaml-language-server: $schema=../../schema/disease.json
name: Follicular lymphoma
synonyms: [follicle center lymphoma, nodular lymphoma, centroblastic-centrocytic lymphoma]
mondo: MONDO:0018906
icd10cm: [C82]
expected: 0.0001
ages: {"<15": 0.005, 15-44: 0.25, 45-64: 1.6, 65+: 2.9}
usual_ages: {from: 38, to: 83}
urgency: routine
course: chronic
broader: non-hodgkin-lymphoma
risks:
  family-blood-cancer: 2
findings:
  abdominal-distension: 0.12
  abdominal-lymphadenopathy: 0.6
  abdominal-mass: 0.12
  abdominal-pain: 0.17
  anemia: 0.18
  axillary-lymphadenopathy: 0.45
  bcl2-positive: 0.85
  bcl2-rearrangement: 0.85
  cd10-positive: 0.85
  cd20-positive: 0.95
  cervical-lymphadenopathy: 0.55
  chylous-fluid: 0.03
  clonal-b-cells: 0.8
  course-days: 0.02
  course-months: 0.82
  course-weeks: 0.16
  duodenal-mass: 0.02
  early-satiety: 0.08
  fatigue: 0.35
  fdg-avid-lesion: 0.88
  fever: 0.09
  follicular-lymphoid-histology: 0.93
  generalized-lymphadenopathy: 0.52
  hepatomegaly: 0.1
  heterogeneous-mass: 0.08
  high-beta-2-microglobulin: 0.35
  high-ldh: 0.22
  high-soluble-il2-receptor: 0.55
  hilar-lymphadenopathy: 0.25
  hydronephrosis: 0.05
  incidental-presentation: 0.25
  infiltrative-mass: 0.08
  inguinal-lymphadenopathy: 0.48
  leg-edema: 0.07
  local-invasion: 0.12
  lymphadenopathy: 0.9
  lymphocytosis: 0.08
  lymphoma-histology: 0.95
  marrow-infiltration: 0.48
  matted-lymph-nodes: 0.18
  mesenteric-mass: 0.16
  misty-mesentery: 0.08
  mobile-mass: 0.35
  neck-mass: 0.32
  night-sweats: 0.17
  orbital-mass: 0.015
  painless-lymphadenopathy: 0.8
  painless-mass: 0.5
  parotid-mass: 0.03
  pleural-effusion: 0.07
  pruritus: 0.06
  restricted-diffusion: 0.2
  retroperitoneal-mass: 0.12
  skin-nodule: 0.04
  slow-growing-mass: 0.42
  splenomegaly: 0.3
  supraclavicular-lymphadenopathy: 0.2
  thrombocytopenia: 0.1
  waxing-waning-nodes: 0.32
  weight-loss: 0.17
