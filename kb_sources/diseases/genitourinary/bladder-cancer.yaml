# yaml-language-server: $schema=../../schema/disease.json
name: Bladder cancer
synonyms:
  - bladder carcinoma
  - transitional cell carcinoma of the bladder
  - urothelial carcinoma of the bladder
mondo: MONDO:0001187
icd10cm: [C67]
icd9cm: ["188"]
urgency: urgent
course: chronic
causes:
  acute-cystitis: 0.08
  iron-deficiency-anemia: 0.08
risks:
  africa-travel: 2
  chemotherapy: 2
  dust-fume-exposure: 1.8
  heavy-smoking: 3.3
  immigrant: 1.3
  radiation-therapy: 2.5
  smoking: 2.2
  solvent-exposure: 8
  urinary-catheter: 3
findings:
  abdominal-lymphadenopathy: 0.025
  abdominal-mass: 0.025
  anemia: 0.2
  anorexia: 0.025
  antibiotic-failure: 0.025
  bladder-mass: 0.985
  bone-pain: 0.025
  conjunctival-pallor: 0.025
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  dark-urine: 0.2
  dysuria: 0.2
  episodic-course: 0.2
  fatigue: 0.2
  flank-pain: 0.025
  gross-hematuria: 0.8
  hematuria: 0.8
  high-creatinine: 0.025
  hydronephrosis: 0.2
  incidental-presentation: 0.2
  leg-edema: 0.025
  low-back-pain: 0.025
  microscopic-hematuria: 0.8
  nocturia: 0.2
  painless-hematuria: 0.8
  pallor: 0.025
  pelvic-pain: 0.025
  proteinuria: 0.025
  pyuria: 0.2
  recent-antibiotics: 0.025
  recurrent-hematuria: 0.5
  recurrent-urinary-infections: 0.025
  sterile-pyuria: 0.025
  suprapubic-pain: 0.025
  symptoms-resolved: 0.025
  urinary-frequency: 0.2
  urinary-incontinence: 0.025
  urinary-retention: 0.025
  urinary-urgency: 0.2
  voiding-difficulty: 0.025
  weak-urinary-stream: 0.025
  weight-loss: 0.2
