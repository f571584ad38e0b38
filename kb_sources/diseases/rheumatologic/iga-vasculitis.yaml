# yaml-language-server: $schema=../../schema/disease.json
name: IgA vasculitis
synonyms:
  - anaphylactoid purpura
  - Henoch-Schonlein purpura
  - Henoch-Schönlein purpura
  - HSP
  - immunoglobulin A vasculitis
mondo: MONDO:0019167
icd10cm: [D69.0]
icd9cm: ["287.0"]
urgency: urgent
course: acute
causes:
  iga-nephropathy: 0.25
  nephrotic-syndrome: 0.03
risks:
  new-medication: 1.7
  recent-respiratory-infection: 11
  recent-sore-throat: 13
  recent-vaccination: 2
findings:
  abdominal-mass: 0.025
  abdominal-pain: 0.8
  abdominal-tenderness: 0.5
  ankle-pain: 0.5
  anorexia: 0.025
  bloody-diarrhea: 0.025
  bowel-wall-thickening: 0.025
  bruising: 0.2
  bullae: 0.025
  buttock-leg-rash: 0.8
  cola-colored-urine: 0.025
  colicky-pain: 0.5
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  crampy-abdominal-pain: 0.2
  diffuse-abdominal-pain: 0.2
  dysmorphic-red-cells: 0.2
  elbow-pain: 0.025
  elevated-blood-pressure: 0.2
  fatigue: 0.2
  fecal-occult-blood: 0.5
  foamy-urine: 0.025
  gait-disturbance: 0.025
  gross-hematuria: 0.2
  hand-joint-pain: 0.025
  hematemesis: 0.025
  hematochezia: 0.2
  hematuria: 0.5
  high-bun: 0.025
  high-creatinine: 0.2
  high-crp: 0.2
  high-esr: 0.5
  high-iga: 0.5
  hip-pain: 0.2
  iga-skin-deposits: 0.8
  joint-pain: 0.8
  joint-swelling: 0.5
  joint-tenderness: 0.2
  knee-pain: 0.5
  knee-swelling: 0.2
  leg-edema: 0.2
  leg-pain: 0.2
  leukocytoclastic-vasculitis: 0.8
  leukocytosis: 0.2
  low-grade-fever: 0.2
  maculopapular-rash: 0.2
  malaise: 0.2
  melena: 0.025
  mesangial-iga-deposits: 0.5
  microscopic-hematuria: 0.5
  migratory-arthritis: 0.025
  nausea: 0.2
  palpable-purpura: 0.985
  periorbital-edema: 0.025
  periumbilical-pain: 0.2
  petechiae: 0.5
  polyarthralgia: 0.2
  proteinuria: 0.5
  pruritus: 0.025
  puffy-fingers: 0.025
  purpura: 0.8
  rash: 0.985
  red-cell-casts: 0.2
  reduced-joint-motion: 0.025
  scrotal-swelling: 0.025
  sore-throat: 0.025
  streptococcal-antibodies: 0.025
  symmetric-polyarthritis: 0.025
  testicular-pain: 0.025
  thrombocytosis: 0.2
  unable-to-bear-weight: 0.025
  urticaria: 0.025
  vomiting: 0.2
  wrist-pain: 0.025
