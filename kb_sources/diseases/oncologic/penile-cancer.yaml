# yaml-language-server: $schema=../../schema/disease.json
name: Penile cancer
synonyms: [penile carcinoma, squamous cell carcinoma of the penis, cancer of the penis]
mondo: MONDO:0001325
icd10cm: [C60]
expected: 0.000014
ages: {"<15": 0.001, 15-44: 0.15, 45-64: 1.3, 65+: 3.4}
usual_ages: {from: 42, to: 86}
sex: male
urgency: urgent
course: chronic
risks:
  uncircumcised: 3
  known-hpv: 6
  smoking: 2.5
  known-hiv: 4
  prior-sexually-transmitted-infection: 2
findings:
  anemia: 0.15
  antibiotic-failure: 0.2
  balanitis: 0.27
  bleeding-skin-lesion: 0.3
  course-days: 0.02
  course-months: 0.82
  course-weeks: 0.16
  cytokeratin-positive: 0.8
  distant-metastases: 0.03
  dysuria: 0.11
  enlarging-skin-lesion: 0.58
  epithelial-dysplasia: 0.3
  erythematous-patches: 0.15
  fdg-avid-lesion: 0.8
  foul-wound-odor: 0.27
  genital-itching: 0.16
  genital-papillomas: 0.15
  genital-ulcer: 0.48
  hard-fixed-lymph-nodes: 0.17
  hard-fixed-mass: 0.3
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.2
  hpv-test: 0.45
  hyperkeratosis-histology: 0.35
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.45
  local-invasion: 0.27
  lymphovascular-invasion: 0.22
  nodal-metastases: 0.28
  nonretractile-foreskin: 0.38
  nuclear-pleomorphism: 0.2
  p16-positive: 0.42
  p40-p63-positive: 0.7
  painless-genital-ulcer: 0.32
  painless-mass: 0.4
  penile-mass: 0.88
  penile-pain: 0.27
  penile-swelling: 0.3
  skin-induration: 0.38
  slow-growing-mass: 0.45
  squamous-carcinoma-histology: 0.94
  tumor-necrosis: 0.17
  ulcerated-skin-lesion: 0.45
  urethral-discharge: 0.12
  urinary-retention: 0.04
  verrucous-lesion: 0.35
  voiding-difficulty: 0.12
  weight-loss: 0.12
  white-genital-plaques: 0.17
  wound-pus: 0.2
