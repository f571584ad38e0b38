# yaml-language-server: $schema=../../schema/disease.json
name: Subcutaneous panniculitis-like T-cell lymphoma
synonyms: [SPTCL, panniculitic T-cell lymphoma, subcutaneous T-cell lymphoma]
mondo: MONDO:0019475
icd10cm: [C86.3]
expected: 0.0000005
ages: {"<15": 0.5, 15-44: 1.8, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 10, to: 66}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
risks:
  known-lupus: 4
findings:
  adipocyte-rimming: 0.92
  anemia: 0.45
  anorexia: 0.21
  antibiotic-failure: 0.35
  atypical-t-cell-infiltrate: 0.85
  cd3-positive: 0.92
  chills: 0.18
  clonal-t-cell-receptor: 0.7
  course-days: 0.03
  course-months: 0.7
  course-weeks: 0.27
  cytotoxic-markers: 0.85
  facial-swelling: 0.2
  fat-necrosis-histology: 0.45
  fatigue: 0.35
  fdg-avid-lesion: 0.7
  fever: 0.6
  headache: 0.12
  hemophagocytosis: 0.2
  high-ferritin: 0.45
  high-ldh: 0.6
  high-mitotic-activity: 0.15
  high-transaminases: 0.35
  leukopenia: 0.45
  lobular-panniculitis: 0.85
  malaise: 0.3
  myalgia: 0.1
  night-sweats: 0.2
  painful-skin-lump: 0.35
  restricted-diffusion: 0.12
  skin-induration: 0.45
  skin-plaques: 0.45
  splenomegaly: 0.2
  subcutaneous-nodules: 0.92
  thrombocytopenia: 0.2
  weight-loss: 0.35
  skin-ulcer: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
