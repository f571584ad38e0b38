# yaml-language-server: $schema=../../schema/disease.json
name: Bladder cancer
synonyms: [bladder carcinoma, bladder tumor, transitional cell carcinoma of the bladder, urothelial carcinoma of the bladder, urothelial carcinoma]
mondo: MONDO:0001187
icd10cm: [C67]
icd9cm: ["188"]
expected: 0.00035
ages: {"<15": 0.002, 15-44: 0.06, 45-64: 1, 65+: 4}
usual_ages: {from: 49, to: 88}
sexes: {male: 3.5, female: 1}
urgency: urgent
course: chronic
causes:
  acute-cystitis: 0.08
  acute-urinary-retention: 0.04
  iron-deficiency-anemia: 0.08
  obstructive-uropathy: 0.1
risks:
  africa-travel: 2
  arsenic-exposure: 3
  chemotherapy: 2
  dust-fume-exposure: 1.8
  heavy-smoking: 3.3
  immigrant: 1.3
  known-kidney-or-bladder-cancer: 30
  pelvic-radiation: 4
  radiation-therapy: 2.5
  smoking: 2.2
  solvent-exposure: 8
  urinary-catheter: 3
findings:
  abdominal-lymphadenopathy: 0.03
  abdominal-mass: 0.03
  anemia: 0.17
  anorexia: 0.1
  antibiotic-failure: 0.12
  bladder-mass: 0.93
  bone-pain: 0.03
  conjunctival-pallor: 0.03
  course-days: 0.17
  course-hours: 0.05
  course-months: 0.43
  course-weeks: 0.35
  cytokeratin-positive: 0.25
  dark-urine: 0.17
  distant-metastases: 0.06
  dysuria: 0.17
  episodic-course: 0.4
  fatigue: 0.17
  fdg-avid-lesion: 0.3
  flank-pain: 0.08
  gata3-positive: 0.15
  gross-hematuria: 0.78
  hematuria: 0.9
  heterogeneous-mass: 0.2
  high-creatinine: 0.03
  high-mitotic-activity: 0.2
  hydronephrosis: 0.17
  incidental-presentation: 0.17
  infiltrative-mass: 0.2
  leg-edema: 0.03
  local-invasion: 0.18
  low-back-pain: 0.03
  lymphovascular-invasion: 0.12
  malignant-urine-cytology: 0.48
  microscopic-hematuria: 0.66
  nocturia: 0.17
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.2
  painless-hematuria: 0.66
  pallor: 0.03
  papillary-architecture: 0.25
  pelvic-pain: 0.1
  proteinuria: 0.03
  pyuria: 0.17
  recent-antibiotics: 0.15
  recurrent-hematuria: 0.42
  recurrent-urinary-infections: 0.03
  squamous-carcinoma-histology: 0.04
  sterile-pyuria: 0.08
  suprapubic-pain: 0.1
  symptoms-resolved: 0.25
  terminal-hematuria: 0.08
  tumor-necrosis: 0.08
  urinary-frequency: 0.25
  urinary-incontinence: 0.03
  urinary-retention: 0.06
  urinary-urgency: 0.17
  urothelial-carcinoma-histology: 0.85
  voiding-difficulty: 0.1
  weak-urinary-stream: 0.07
  weight-loss: 0.1
