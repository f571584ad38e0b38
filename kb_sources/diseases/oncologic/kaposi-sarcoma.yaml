# yaml-language-server: $schema=../../schema/disease.json
name: Kaposi sarcoma
synonyms: [Kaposi's sarcoma, AIDS-related Kaposi sarcoma, classic Kaposi sarcoma, endemic Kaposi sarcoma]
mondo: MONDO:0005055
icd10cm: [C46]
expected: 0.00001
ages: {"<15": 0.03, 15-44: 1.4, 45-64: 1.1, 65+: 1.1}
usual_ages: {from: 25, to: 82}
sexes: {male: 7, female: 1}
urgency: urgent
course: chronic
causes:
  lymphedema: 0.22
risks:
  known-hiv: 100
  sex-between-men: 20
  prior-transplant: 20
  immunosuppressant-use: 3
  mediterranean-ancestry: 3
  africa-travel: 4
findings:
  abdominal-pain: 0.1
  anemia: 0.4
  anorexia: 0.16
  bilateral-infiltrates: 0.12
  bleeding-skin-lesion: 0.14
  cd34-positive: 0.8
  cough: 0.15
  course-days: 0.03
  course-months: 0.72
  course-weeks: 0.25
  diarrhea: 0.1
  dyspnea: 0.16
  endothelial-markers: 0.85
  enlarging-skin-lesion: 0.48
  facial-swelling: 0.08
  fatigue: 0.3
  fever: 0.18
  foot-rash: 0.3
  gi-bleeding: 0.08
  hemoptysis: 0.05
  hemosiderin-laden-tissue: 0.42
  hhv-8-positive: 0.95
  hiv-rna: 0.55
  hiv-test: 0.65
  hyperpigmented-patches: 0.25
  inguinal-lymphadenopathy: 0.2
  kaposi-lesions: 0.8
  leg-edema: 0.35
  leg-rash: 0.48
  low-cd4-count: 0.6
  lymphadenopathy: 0.32
  lymphopenia: 0.35
  multiple-lung-nodules: 0.1
  night-sweats: 0.14
  nonitchy-rash: 0.38
  oral-mass: 0.28
  oral-red-patch: 0.2
  oral-thrush: 0.16
  painless-mass: 0.3
  palatal-mass: 0.22
  papules: 0.42
  periorbital-edema: 0.06
  pleural-effusion: 0.09
  purpura: 0.15
  red-vascular-nodule: 0.28
  sarcoma-histology: 0.15
  scrotal-swelling: 0.05
  skin-nodule: 0.62
  skin-plaques: 0.55
  slit-like-vascular-spaces: 0.85
  spindle-cells: 0.9
  submucosal-gut-mass: 0.1
  thrombocytopenia: 0.17
  truncal-rash: 0.3
  ulcerated-skin-lesion: 0.12
  violaceous-lesions: 0.88
  weight-loss: 0.32
  generalized-lymphadenopathy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
