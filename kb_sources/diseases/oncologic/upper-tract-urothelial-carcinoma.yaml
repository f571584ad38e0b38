# yaml-language-server: $schema=../../schema/disease.json
name: Upper tract urothelial carcinoma
synonyms: [transitional cell carcinoma of the renal pelvis, ureteral cancer, renal pelvis cancer, UTUC, urothelial carcinoma of the ureter]
mondo: MONDO:0020654
icd10cm: [C65, C66]
expected: 0.00003
ages: {"<15": 0.001, 15-44: 0.05, 45-64: 0.9, 65+: 4.2}
usual_ages: {from: 50, to: 87}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
causes:
  obstructive-uropathy: 0.32
risks:
  smoking: 3
  known-kidney-or-bladder-cancer: 18
  analgesic-overuse: 3
  herbal-supplement-use: 1.6
  solvent-exposure: 2
  family-colorectal-cancer: 1.5
findings:
  abdominal-lymphadenopathy: 0.18
  abdominal-pain: 0.17
  anemia: 0.3
  anorexia: 0.14
  back-pain: 0.14
  bladder-mass: 0.16
  bone-metastases: 0.05
  ck20-positive: 0.45
  ck7-positive: 0.8
  course-days: 0.16
  course-hours: 0.06
  course-months: 0.45
  course-weeks: 0.33
  cva-tenderness: 0.14
  cytokeratin-positive: 0.85
  distant-metastases: 0.12
  dysuria: 0.09
  fatigue: 0.17
  fdg-avid-lesion: 0.7
  flank-mass: 0.06
  flank-pain: 0.32
  gata3-positive: 0.82
  gross-hematuria: 0.7
  hematuria: 0.82
  heterogeneous-mass: 0.2
  high-creatinine: 0.35
  high-mitotic-activity: 0.2
  hydronephrosis: 0.55
  incidental-presentation: 0.15
  infiltrative-mass: 0.2
  liver-metastases: 0.05
  local-invasion: 0.25
  low-gfr: 0.4
  lung-metastases: 0.07
  lymphovascular-invasion: 0.22
  malignant-urine-cytology: 0.55
  microscopic-hematuria: 0.3
  mismatch-repair-deficiency: 0.06
  nodal-metastases: 0.2
  nuclear-pleomorphism: 0.2
  p40-p63-positive: 0.68
  painless-hematuria: 0.55
  papillary-architecture: 0.25
  proteinuria: 0.25
  pyuria: 0.2
  recurrent-hematuria: 0.38
  recurrent-urinary-infections: 0.1
  renal-colic: 0.11
  renal-mass: 0.24
  renal-pelvis-mass: 0.9
  restricted-diffusion: 0.08
  tumor-necrosis: 0.17
  urinary-frequency: 0.1
  urothelial-carcinoma-histology: 0.94
  weight-loss: 0.15
