# yaml-language-server: $schema=../../schema/disease.json
name: Post-transplant lymphoproliferative disorder
synonyms: [PTLD, post-transplant lymphoma, posttransplant lymphoproliferative disease, EBV-associated post-transplant lymphoproliferation]
mondo: MONDO:0019088
icd10cm: [D47.Z1]
expected: 0.000006
ages: {"<15": 1, 15-44: 0.9, 45-64: 1.3, 65+: 0.9}
usual_ages: {from: 6, to: 72}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
risks:
  calcineurin-inhibitor-use: 100
  prior-kidney-transplant: 100
  prior-stem-cell-transplant: 80
findings:
  abdominal-lymphadenopathy: 0.38
  abdominal-pain: 0.35
  anemia: 0.58
  anorexia: 0.3
  bowel-wall-thickening: 0.18
  cd138-positive: 0.25
  cd20-positive: 0.82
  cd30-positive: 0.38
  cervical-lymphadenopathy: 0.35
  chills: 0.17
  clonal-b-cells: 0.62
  confusion: 0.08
  cough: 0.15
  course-days: 0.22
  course-hours: 0.03
  course-months: 0.25
  course-weeks: 0.5
  diarrhea: 0.22
  dyspnea: 0.14
  eber-positive: 0.72
  ebv-dna: 0.75
  enlarged-tonsils: 0.16
  fatigue: 0.52
  fdg-avid-lesion: 0.9
  fever: 0.55
  generalized-weakness: 0.23
  gi-bleeding: 0.13
  graft-dysfunction: 0.22
  headache: 0.11
  hepatomegaly: 0.15
  heterogeneous-mass: 0.2
  high-creatinine: 0.38
  high-crp: 0.6
  high-ldh: 0.62
  high-mitotic-activity: 0.6
  high-transaminases: 0.22
  hyperuricemia: 0.22
  hypoalbuminemia: 0.35
  immunosuppressant-use: 0.9
  infiltrative-mass: 0.2
  large-b-cell-histology: 0.6
  leukopenia: 0.24
  liver-mass: 0.14
  local-invasion: 0.12
  lymphadenopathy: 0.58
  lymphoma-histology: 0.85
  malaise: 0.4
  marrow-infiltration: 0.12
  multiple-lung-nodules: 0.16
  myalgia: 0.09
  nausea: 0.22
  neck-mass: 0.17
  night-sweats: 0.27
  pallor: 0.26
  pancytopenia: 0.12
  prior-transplant: 0.93
  prolonged-fever: 0.25
  renal-mass: 0.06
  restricted-diffusion: 0.2
  ring-enhancing-lesion: 0.09
  seizure: 0.05
  skin-nodule: 0.05
  small-bowel-mass: 0.13
  snoring: 0.06
  sore-throat: 0.13
  splenomegaly: 0.24
  thrombocytopenia: 0.25
  tumor-necrosis: 0.4
  vomiting: 0.17
  weight-loss: 0.42
