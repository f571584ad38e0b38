# yaml-language-server: $schema=../../schema/disease.json
name: Non-Hodgkin lymphoma
synonyms: [B-cell lymphoma, NHL, non-Hodgkin's lymphoma]
mondo: MONDO:0018908
icd10cm: [C85, C85.9, C83.0, C83.5, C83.8, C83.9]
icd9cm: ["200", "202.0", "202.7", "202.8"]
expected: 0.00035
ages: {"<15": 0.12, 15-44: 0.35, 45-64: 1.2, 65+: 3.3}
usual_ages: {from: 26, to: 85}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: lymphoma
causes:
  anemia-of-chronic-disease: 0.25
  autoimmune-hemolytic-anemia: 0.02
  hemophagocytic-lymphohistiocytosis: 0.02
  small-bowel-obstruction: 0.02
  superior-vena-cava-syndrome: 0.02
  tumor-lysis-syndrome: 0.04
risks:
  calcineurin-inhibitor-use: 5
  chemotherapy: 4
  family-blood-cancer: 2
  known-autoimmune-disease: 2
  known-celiac-disease: 3
  known-hiv: 10
  known-immunocompromise: 4
  known-sjogren-or-scleroderma: 8
  known-viral-hepatitis: 2
  prior-transplant: 9
findings:
  abdominal-distension: 0.17
  abdominal-lymphadenopathy: 0.42
  abdominal-mass: 0.17
  abdominal-pain: 0.17
  adrenal-mass: 0.015
  anemia: 0.42
  anorexia: 0.28
  ascites: 0.03
  axillary-lymphadenopathy: 0.3
  bcl2-positive: 0.45
  bone-pain: 0.07
  brain-mass: 0.03
  cd10-positive: 0.35
  cd20-positive: 0.82
  cd3-positive: 0.12
  cervical-lymphadenopathy: 0.42
  chest-wall-mass: 0.025
  clonal-b-cells: 0.65
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.55
  course-weeks: 0.37
  deep-soft-tissue-mass: 0.06
  dyspnea: 0.17
  early-satiety: 0.17
  enlarged-tonsils: 0.03
  fatigue: 0.42
  fdg-avid-lesion: 0.88
  fever: 0.27
  follicular-lymphoid-histology: 0.16
  gastric-mass: 0.03
  generalized-lymphadenopathy: 0.32
  gi-bleeding: 0.03
  hepatomegaly: 0.17
  heterogeneous-mass: 0.2
  high-esr: 0.42
  high-ldh: 0.42
  high-mitotic-activity: 0.2
  high-soluble-il2-receptor: 0.25
  hilar-lymphadenopathy: 0.17
  hypercalcemia: 0.03
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.28
  jaw-mass: 0.03
  large-b-cell-histology: 0.36
  liver-mass: 0.015
  local-invasion: 0.12
  lung-mass: 0.03
  lymphadenopathy: 0.66
  lymphocytosis: 0.03
  lymphoid-markers: 0.82
  lymphoma-histology: 0.94
  marrow-infiltration: 0.25
  matted-lymph-nodes: 0.18
  mediastinal-mass: 0.17
  myc-rearrangement: 0.06
  nasal-mass: 0.015
  neck-mass: 0.17
  night-sweats: 0.28
  oral-mass: 0.015
  orbital-mass: 0.015
  painless-lymphadenopathy: 0.66
  painless-mass: 0.42
  parotid-mass: 0.03
  pleural-effusion: 0.09
  prolonged-fever: 0.17
  pruritus: 0.09
  rapidly-growing-mass: 0.22
  renal-mass: 0.015
  restricted-diffusion: 0.2
  retroperitoneal-mass: 0.1
  scrotal-swelling: 0.03
  small-bowel-mass: 0.03
  splenic-lesions: 0.12
  splenomegaly: 0.28
  supraclavicular-lymphadenopathy: 0.17
  svc-syndrome: 0.03
  thrombocytopenia: 0.17
  waxing-waning-nodes: 0.17
  weight-loss: 0.35
