# yaml-language-server: $schema=../../schema/disease.json
name: Prostate cancer
synonyms:
  - carcinoma of the prostate
  - metastatic prostate cancer
  - prostate carcinoma
  - prostatic adenocarcinoma
mondo: MONDO:0008315
icd10cm: [C61]
icd9cm: ["185"]
urgency: routine
course: chronic
sex: male
risks:
  african-ancestry: 1.7
  family-prostate-cancer: 3.5
  known-prostatic-hyperplasia: 1.5
findings:
  abdominal-lymphadenopathy: 0.025
  anemia: 0.2
  anorexia: 0.025
  babinski-sign: 0.025
  back-pain: 0.5
  bone-metastases: 0.2
  bone-pain: 0.2
  bone-scan-uptake: 0.2
  bone-tenderness: 0.2
  constipation: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dysuria: 0.025
  enlarged-prostate: 0.5
  erectile-dysfunction: 0.2
  fatigue: 0.2
  fecal-incontinence: 0.025
  fragility-fracture: 0.025
  gait-disturbance: 0.025
  generalized-weakness: 0.025
  gradual-onset: 0.5
  gross-hematuria: 0.025
  hematospermia: 0.025
  hematuria: 0.2
  high-alkaline-phosphatase: 0.2
  high-creatinine: 0.025
  high-psa: 0.8
  hip-pain: 0.2
  hydronephrosis: 0.025
  hypercalcemia: 0.025
  hyperreflexia: 0.025
  hypocalcemia: 0.025
  incidental-presentation: 0.5
  incomplete-bladder-emptying: 0.2
  inguinal-lymphadenopathy: 0.025
  leg-edema: 0.025
  leg-weakness: 0.025
  low-back-pain: 0.2
  marked-alkaline-phosphatase: 0.2
  marked-psa: 0.5
  night-pain: 0.2
  nocturia: 0.5
  pain-waking-at-night: 0.025
  pallor: 0.025
  paresthesia: 0.025
  pelvic-pain: 0.025
  perineal-pain: 0.025
  postvoid-dribbling: 0.2
  prostate-adenocarcinoma-on-biopsy: 0.985
  prostate-nodule: 0.8
  radicular-pain: 0.025
  sclerotic-bone-lesions: 0.2
  sensory-level: 0.025
  sensory-loss: 0.025
  spinal-tenderness: 0.2
  symmetric-limb-weakness: 0.025
  urinary-frequency: 0.2
  urinary-hesitancy: 0.2
  urinary-incontinence: 0.025
  urinary-retention: 0.2
  urinary-urgency: 0.2
  vertebral-compression-fracture: 0.025
  voiding-difficulty: 0.5
  weak-urinary-stream: 0.2
  weight-loss: 0.2
