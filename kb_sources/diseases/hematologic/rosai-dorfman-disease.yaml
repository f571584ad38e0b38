# yaml-language-server: $schema=../../schema/disease.json
name: Rosai-Dorfman disease
synonyms: [sinus histiocytosis with massive lymphadenopathy, Rosai-Dorfman-Destombes disease, Destombes-Rosai-Dorfman disease]
mondo: MONDO:0006412
icd10cm: [D76.3]
prior: 0.0000015
ages: {"<15": 1.2, 15-44: 1.3, 45-64: 0.9, 65+: 0.5}
urgency: routine
course: chronic
risks:
  african-ancestry: 2
findings:
  anemia: 0.35
  axillary-lymphadenopathy: 0.17
  cd68-positive: 0.9
  cervical-lymphadenopathy: 0.55
  chronic-inflammatory-infiltrate: 0.65
  chronic-nasal-obstruction: 0.1
  course-days: 0.02
  course-months: 0.8
  course-weeks: 0.18
  dural-based-mass: 0.09
  emperipolesis: 0.92
  fdg-avid-lesion: 0.75
  fever: 0.25
  foamy-histiocytes: 0.3
  headache: 0.1
  high-esr: 0.58
  hilar-lymphadenopathy: 0.15
  inguinal-lymphadenopathy: 0.17
  leukocytosis: 0.28
  lytic-bone-lesions: 0.08
  matted-lymph-nodes: 0.28
  nasal-mass: 0.1
  neck-mass: 0.4
  night-sweats: 0.13
  orbital-mass: 0.09
  painless-lymphadenopathy: 0.52
  painless-mass: 0.45
  polyclonal-gammopathy: 0.48
  s100-positive: 0.94
  skin-nodule: 0.22
  skin-plaques: 0.1
  slow-growing-mass: 0.35
  weight-loss: 0.14
