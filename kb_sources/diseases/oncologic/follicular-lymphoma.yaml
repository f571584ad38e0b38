# yaml-language-server: $schema=../../schema/disease.json
name: Follicular lymphoma
synonyms: [follicle center lymphoma, nodular lymphoma, centroblastic-centrocytic lymphoma]
mondo: MONDO:0018906
icd10cm: [C82]
prior: 0.0001
ages: {"<15": 0.005, 15-44: 0.25, 45-64: 1.6, 65+: 2.9}
urgency: routine
course: chronic
broader: non-hodgkin-lymphoma
risks:
  family-blood-cancer: 2
findings:
  abdominal-lymphadenopathy: 0.6
  abdominal-pain: 0.17
  anemia: 0.18
  axillary-lymphadenopathy: 0.45
  bcl2-rearrangement: 0.85
  cd20-positive: 0.95
  cervical-lymphadenopathy: 0.55
  clonal-b-cells: 0.8
  course-days: 0.02
  course-months: 0.82
  course-weeks: 0.16
  fatigue: 0.35
  fdg-avid-lesion: 0.88
  fever: 0.09
  follicular-lymphoid-histology: 0.93
  generalized-lymphadenopathy: 0.52
  high-beta-2-microglobulin: 0.35
  high-ldh: 0.22
  hilar-lymphadenopathy: 0.25
  incidental-presentation: 0.25
  inguinal-lymphadenopathy: 0.48
  lymphadenopathy: 0.9
  lymphocytosis: 0.08
  marrow-infiltration: 0.48
  mesenteric-mass: 0.16
  neck-mass: 0.32
  night-sweats: 0.17
  painless-lymphadenopathy: 0.8
  pleural-effusion: 0.07
  slow-growing-mass: 0.42
  splenomegaly: 0.3
  waxing-waning-nodes: 0.32
  weight-loss: 0.17
