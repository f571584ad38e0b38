# yaml-language-server: $schema=../../schema/disease.json
name: Diffuse large B-cell lymphoma
synonyms: [DLBCL, large B-cell lymphoma, diffuse large cell lymphoma, high-grade B-cell lymphoma, Richter transformation]
mondo: MONDO:0018905
icd10cm: [C83.3]
prior: 0.00022
ages: {"<15": 0.05, 15-44: 0.3, 45-64: 1.2, 65+: 3.4}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  tumor-lysis-syndrome: 0.04
  hypercalcemia-of-malignancy: 0.06
  superior-vena-cava-syndrome: 0.03
risks:
  known-hiv: 12
  known-immunocompromise: 4
  known-blood-cancer: 6
  known-sjogren-or-scleroderma: 5
  known-rheumatoid-arthritis: 2
  methotrexate-use: 3
findings:
  abdominal-lymphadenopathy: 0.42
  abdominal-mass: 0.15
  abdominal-pain: 0.28
  anemia: 0.45
  anorexia: 0.28
  asymmetric-tonsil: 0.06
  axillary-lymphadenopathy: 0.2
  bcl2-rearrangement: 0.2
  bone-pain: 0.1
  bowel-wall-thickening: 0.09
  cd20-positive: 0.94
  cervical-lymphadenopathy: 0.38
  clonal-b-cells: 0.62
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.4
  course-weeks: 0.49
  dyspnea: 0.14
  eber-positive: 0.08
  fatigue: 0.52
  fdg-avid-lesion: 0.93
  fever: 0.28
  gastric-mass: 0.08
  high-beta-2-microglobulin: 0.5
  high-crp: 0.52
  high-ldh: 0.62
  high-mitotic-activity: 0.82
  high-soluble-il2-receptor: 0.72
  hilar-lymphadenopathy: 0.27
  hypercalcemia: 0.09
  hyperuricemia: 0.22
  inguinal-lymphadenopathy: 0.18
  large-b-cell-histology: 0.93
  lymphadenopathy: 0.68
  lymphopenia: 0.3
  lytic-bone-lesions: 0.08
  marrow-infiltration: 0.17
  matted-lymph-nodes: 0.27
  myc-rearrangement: 0.11
  neck-mass: 0.27
  night-sweats: 0.3
  painless-lymphadenopathy: 0.5
  painless-mass: 0.32
  pleural-effusion: 0.12
  rapidly-growing-mass: 0.48
  retroperitoneal-mass: 0.1
  splenic-lesions: 0.14
  splenomegaly: 0.22
  testicular-mass: 0.04
  thrombocytopenia: 0.14
  weight-loss: 0.42
