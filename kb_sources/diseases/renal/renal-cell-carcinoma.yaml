# yaml-language-server: $schema=../../schema/disease.json
name: Renal cell carcinoma
synonyms:
  - clear cell renal carcinoma
  - hypernephroma
  - kidney cancer
  - RCC
  - renal carcinoma
mondo: MONDO:0005086
icd10cm: [C64]
icd9cm: ["189.0"]
urgency: urgent
course: chronic
causes:
  anemia-of-chronic-disease: 0.2
  pulmonary-embolism: 0.02
risks:
  family-cancer: 1.2
  family-kidney-disease: 2
  heavy-smoking: 1.8
  known-hypertension: 1.4
  known-neurocutaneous-syndrome: 25
  obesity: 1.6
  on-dialysis: 5
  smoking: 1.4
  solvent-exposure: 2
findings:
  abdominal-lymphadenopathy: 0.025
  abdominal-mass: 0.2
  abdominal-pain: 0.2
  abdominal-tenderness: 0.025
  anemia: 0.5
  anorexia: 0.2
  back-pain: 0.2
  bone-metastases: 0.025
  bone-pain: 0.025
  brain-mass: 0.025
  cachexia: 0.025
  clear-cell-carcinoma-on-biopsy: 0.8
  constipation: 0.025
  cough: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.5
  cva-tenderness: 0.025
  dark-urine: 0.025
  dyspnea: 0.025
  elevated-blood-pressure: 0.5
  erythrocytosis: 0.2
  facial-plethora: 0.025
  fatigue: 0.5
  fever: 0.2
  flank-mass: 0.5
  flank-pain: 0.5
  gross-hematuria: 0.5
  headache: 0.025
  hematuria: 0.8
  hemoptysis: 0.025
  high-alkaline-phosphatase: 0.2
  high-creatinine: 0.2
  high-erythropoietin: 0.2
  high-esr: 0.5
  high-ldh: 0.2
  high-pthrp: 0.025
  high-transaminases: 0.025
  hip-pain: 0.025
  hypercalcemia: 0.2
  hypophosphatemia: 0.025
  incidental-presentation: 0.2
  leg-edema: 0.025
  liver-metastases: 0.025
  low-back-pain: 0.025
  low-grade-fever: 0.025
  low-pth: 0.025
  lung-nodule: 0.025
  lytic-bone-lesions: 0.025
  malaise: 0.2
  microscopic-hematuria: 0.5
  multiple-lung-nodules: 0.2
  nausea: 0.025
  night-sweats: 0.2
  painless-hematuria: 0.5
  pallor: 0.2
  polyuria: 0.025
  recurrent-hematuria: 0.2
  renal-mass: 0.985
  renal-vein-thrombosis: 0.2
  scrotal-swelling: 0.025
  supraclavicular-lymphadenopathy: 0.025
  thrombocytosis: 0.025
  varicocele: 0.025
  weight-loss: 0.5
