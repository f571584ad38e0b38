# yaml-language-server: $schema=../../schema/disease.json
name: Bladder cancer
synonyms:
  - bladder carcinoma
  - transitional cell carcinoma of the bladder
  - urothelial carcinoma of the bladder
icd9cm: ["188"]
findings:
  abdominal-lymphadenopathy: 0.025
  abdominal-mass: 0.025
  africa-travel: 0.025
  anemia: 0.2
  anorexia: 0.025
  antibiotic-failure: 0.025
  bladder-mass: 0.985
  bone-pain: 0.025
  chemotherapy: 0.025
  conjunctival-pallor: 0.025
  course-days: 0.2
  course-months: 0.5
  course-weeks: 0.5
  dark-urine: 0.2
  dust-fume-exposure: 0.025
  dysuria: 0.2
  episodic-course: 0.2
  fatigue: 0.2
  flank-pain: 0.025
  gross-hematuria: 0.8
  heavy-smoking: 0.5
  hematuria: 0.8
  high-creatinine: 0.025
  hydronephrosis: 0.2
  immigrant: 0.025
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
  radiation-therapy: 0.025
  recent-antibiotics: 0.025
  recurrent-hematuria: 0.5
  recurrent-urinary-infections: 0.025
  smoking: 0.8
  solvent-exposure: 0.2
  sterile-pyuria: 0.025
  suprapubic-pain: 0.025
  symptoms-resolved: 0.025
  urinary-catheter: 0.025
  urinary-frequency: 0.2
  urinary-incontinence: 0.025
  urinary-retention: 0.025
  urinary-urgency: 0.2
  voiding-difficulty: 0.025
  weak-urinary-stream: 0.025
  weight-loss: 0.2
