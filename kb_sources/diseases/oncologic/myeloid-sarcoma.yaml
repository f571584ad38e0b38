# yaml-language-server: $schema=../../schema/disease.json
name: Myeloid sarcoma
synonyms: [granulocytic sarcoma, chloroma, extramedullary myeloid tumor, extramedullary acute myeloid leukemia]
mondo: MONDO:0006861
icd10cm: [C92.3]
expected: 0.000003
ages: {"<15": 1, 15-44: 0.9, 45-64: 1.1, 65+: 1.2}
usual_ages: {from: 5, to: 75}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: acute-myeloid-leukemia
causes:
  acute-myeloid-leukemia: 0.5
risks:
  known-blood-cancer: 60
  known-myeloid-disorder: 50
  prior-stem-cell-transplant: 40
findings:
  abdominal-mass: 0.06
  abdominal-pain: 0.18
  anemia: 0.48
  auer-rods: 0.15
  back-pain: 0.13
  bone-pain: 0.17
  breast-lump: 0.06
  bruising: 0.14
  cd34-positive: 0.48
  cd56-positive: 0.25
  cd68-positive: 0.68
  cd99-positive: 0.35
  cervical-lesion: 0.03
  chest-wall-mass: 0.025
  circulating-blasts: 0.38
  course-days: 0.16
  course-hours: 0.02
  course-months: 0.28
  course-weeks: 0.54
  deep-soft-tissue-mass: 0.28
  dog1-kit-positive: 0.65
  dural-based-mass: 0.05
  facial-swelling: 0.09
  fatigue: 0.42
  fdg-avid-lesion: 0.8
  fever: 0.2
  generalized-weakness: 0.19
  gum-swelling: 0.08
  headache: 0.1
  heterogeneous-mass: 0.2
  high-ldh: 0.48
  high-mitotic-activity: 0.72
  hypercellular-marrow: 0.45
  infiltrative-mass: 0.35
  leg-weakness: 0.08
  leukocytosis: 0.32
  liver-mass: 0.015
  local-invasion: 0.12
  lung-mass: 0.025
  lymphadenopathy: 0.27
  lymphoid-markers: 0.4
  lytic-bone-lesions: 0.12
  mediastinal-mass: 0.05
  myeloblasts: 0.75
  myeloid-blasts-in-tissue: 0.93
  nasal-mass: 0.015
  neck-mass: 0.1
  night-sweats: 0.1
  oral-mass: 0.015
  orbital-mass: 0.13
  painful-mass: 0.25
  painless-mass: 0.4
  pallor: 0.27
  pml-rara: 0.32
  proptosis: 0.13
  radicular-pain: 0.08
  rapidly-growing-mass: 0.5
  renal-mass: 0.015
  restricted-diffusion: 0.2
  retroperitoneal-mass: 0.03
  skin-nodule: 0.25
  small-bowel-mass: 0.08
  small-round-blue-cells: 0.3
  spinal-epidural-mass: 0.1
  splenomegaly: 0.15
  testicular-mass: 0.05
  thrombocytopenia: 0.4
  violaceous-lesions: 0.14
  vomiting: 0.1
  weight-loss: 0.22
