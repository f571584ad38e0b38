# yaml-language-server: $schema=../../schema/disease.json
name: Burkitt lymphoma
synonyms: [Burkitt's lymphoma, Burkitt leukemia, endemic Burkitt lymphoma, small noncleaved cell lymphoma]
mondo: MONDO:0007243
icd10cm: [C83.7]
expected: 0.00001
ages: {"<15": 2, 15-44: 0.9, 45-64: 0.7, 65+: 0.8}
usual_ages: {from: 4, to: 70}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
causes:
  tumor-lysis-syndrome: 0.25
  intussusception: 0.1
  small-bowel-obstruction: 0.08
risks:
  known-hiv: 30
  africa-travel: 8
  prior-transplant: 8
findings:
  abdominal-distension: 0.38
  abdominal-lymphadenopathy: 0.42
  abdominal-mass: 0.48
  abdominal-pain: 0.55
  adnexal-mass: 0.07
  anemia: 0.48
  anorexia: 0.35
  ascites: 0.25
  asymmetric-tonsil: 0.06
  back-pain: 0.1
  bcl2-positive: 0.06
  bloating: 0.23
  bone-pain: 0.13
  bowel-target-sign: 0.1
  bowel-wall-thickening: 0.35
  cd10-positive: 0.9
  cd20-positive: 0.93
  cervical-lymphadenopathy: 0.32
  circulating-blasts: 0.15
  clonal-b-cells: 0.7
  constipation: 0.15
  course-days: 0.3
  course-hours: 0.03
  course-months: 0.1
  course-weeks: 0.57
  cranial-nerve-palsy: 0.1
  csf-malignant-cells: 0.13
  eber-positive: 0.4
  facial-swelling: 0.18
  fatigue: 0.45
  fdg-avid-lesion: 0.92
  fever: 0.38
  generalized-weakness: 0.2
  gi-bleeding: 0.1
  gum-swelling: 0.1
  headache: 0.1
  hepatomegaly: 0.2
  heterogeneous-mass: 0.2
  high-creatinine: 0.22
  high-lactate: 0.15
  high-ldh: 0.88
  high-mitotic-activity: 0.93
  hiv-test: 0.18
  hyperkalemia: 0.12
  hyperphosphatemia: 0.2
  hyperuricemia: 0.55
  infiltrative-mass: 0.2
  jaw-mass: 0.2
  leg-weakness: 0.07
  leukocytosis: 0.25
  local-invasion: 0.12
  loose-teeth: 0.09
  lymphadenopathy: 0.55
  lymphoma-histology: 0.95
  malaise: 0.16
  marked-ldh: 0.52
  marrow-infiltration: 0.32
  mesenteric-mass: 0.25
  myc-rearrangement: 0.92
  nausea: 0.35
  neck-mass: 0.22
  night-sweats: 0.3
  numb-chin: 0.08
  oral-mass: 0.015
  pallor: 0.3
  peritoneal-nodules: 0.18
  pleural-effusion: 0.17
  proptosis: 0.06
  rapidly-growing-mass: 0.62
  restricted-diffusion: 0.2
  rlq-mass: 0.18
  splenomegaly: 0.2
  starry-sky-histology: 0.88
  thrombocytopenia: 0.25
  tumor-necrosis: 0.17
  vomiting: 0.3
  weight-loss: 0.45
