# yaml-language-server: $schema=../../schema/disease.json
name: Penile cancer
synonyms: [penile carcinoma, squamous cell carcinoma of the penis, cancer of the penis]
mondo: MONDO:0001325
icd10cm: [C60]
prior: 0.000014
ages: {"<15": 0.001, 15-44: 0.15, 45-64: 1.3, 65+: 3.4}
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
  bleeding-skin-lesion: 0.3
  course-days: 0.02
  course-months: 0.82
  course-weeks: 0.16
  dysuria: 0.11
  enlarging-skin-lesion: 0.58
  foul-wound-odor: 0.27
  genital-itching: 0.16
  genital-ulcer: 0.48
  hard-fixed-lymph-nodes: 0.17
  hpv-test: 0.45
  inguinal-lymphadenopathy: 0.45
  local-invasion: 0.27
  nodal-metastases: 0.28
  nonretractile-foreskin: 0.38
  p16-positive: 0.42
  painless-genital-ulcer: 0.32
  penile-mass: 0.88
  penile-pain: 0.27
  penile-swelling: 0.3
  red-glans: 0.27
  skin-induration: 0.38
  squamous-carcinoma-histology: 0.94
  ulcerated-skin-lesion: 0.45
  verrucous-lesion: 0.35
  weight-loss: 0.12
  white-genital-plaques: 0.17
