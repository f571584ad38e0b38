# yaml-language-server: $schema=../../schema/disease.json
name: Rosai-Dorfman disease
synonyms: [sinus histiocytosis with massive lymphadenopathy, Rosai-Dorfman-Destombes disease, Destombes-Rosai-Dorfman disease]
mondo: MONDO:0006412
icd10cm: [D76.3]
expected: 0.0000015
ages: {"<15": 1.2, 15-44: 1.3, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 6, to: 70}
urgency: routine
course: chronic
risks:
  african-ancestry: 2
findings:
  abdominal-lymphadenopathy: 0.1
  anemia: 0.35
  axillary-lymphadenopathy: 0.17
  bone-pain: 0.07
  breast-lump: 0.03
  cd68-positive: 0.9
  cervical-lymphadenopathy: 0.55
  chest-wall-mass: 0.025
  chronic-inflammatory-infiltrate: 0.65
  chronic-nasal-obstruction: 0.1
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  cyclin-d1-positive: 0.5
  deep-soft-tissue-mass: 0.06
  dural-based-mass: 0.09
  emperipolesis: 0.92
  epistaxis: 0.06
  fatigue: 0.25
  fdg-avid-lesion: 0.75
  fever: 0.25
  foamy-histiocytes: 0.3
  generalized-lymphadenopathy: 0.15
  headache: 0.1
  high-crp: 0.42
  high-esr: 0.58
  hilar-lymphadenopathy: 0.15
  igg4-plasma-cells: 0.22
  infiltrative-mass: 0.1
  inguinal-lymphadenopathy: 0.17
  kras-mutation: 0.12
  leukocytosis: 0.28
  liver-mass: 0.015
  lung-mass: 0.025
  lymphadenopathy: 0.68
  lytic-bone-lesions: 0.08
  matted-lymph-nodes: 0.28
  mediastinal-mass: 0.03
  nasal-mass: 0.1
  neck-mass: 0.4
  neutrophilia: 0.25
  night-sweats: 0.13
  oral-mass: 0.015
  orbital-mass: 0.09
  painless-lymphadenopathy: 0.52
  painless-mass: 0.45
  papules: 0.12
  parotid-enlargement: 0.05
  polyclonal-gammopathy: 0.48
  proptosis: 0.07
  renal-mass: 0.03
  retroperitoneal-mass: 0.03
  s100-positive: 0.94
  seizure: 0.04
  skin-nodule: 0.22
  skin-plaques: 0.1
  slow-growing-mass: 0.35
  small-bowel-mass: 0.015
  steroid-responsive: 0.3
  subcutaneous-nodules: 0.2
  unilateral-eyelid-swelling: 0.06
  weight-loss: 0.14
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
