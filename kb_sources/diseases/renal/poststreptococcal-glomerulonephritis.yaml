# yaml-language-server: $schema=../../schema/disease.json
name: Poststreptococcal glomerulonephritis
synonyms:
  - acute proliferative glomerulonephritis
  - post-streptococcal glomerulonephritis
  - postinfectious glomerulonephritis
  - PSGN
mondo: MONDO:0001870
icd10cm: [N00]
icd9cm: ["580.0", {code: "580.9", share: 0.5}]
urgency: urgent
course: acute
causes:
  congestive-heart-failure: 0.06
  hypertensive-emergency: 0.06
  nephrotic-syndrome: 0.04
risks:
  crowded-living: 2
  recent-antibiotics: 1.7
  recent-infection: 6
  recent-respiratory-infection: 6
  recent-skin-infection: 55
  recent-sore-throat: 50
findings:
  abdominal-pain: 0.025
  anemia: 0.2
  anorexia: 0.2
  bilateral-leg-edema: 0.5
  cola-colored-urine: 0.5
  confusion: 0.025
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  crackles: 0.2
  crescentic-glomerulonephritis: 0.025
  dark-urine: 0.8
  dysmorphic-red-cells: 0.8
  dyspnea: 0.2
  edema: 0.8
  elevated-blood-pressure: 0.8
  facial-swelling: 0.5
  fatigue: 0.5
  fever: 0.025
  flank-pain: 0.2
  foamy-urine: 0.2
  granular-casts: 0.2
  gross-hematuria: 0.5
  group-a-streptococcus: 0.2
  headache: 0.2
  hematuria: 0.985
  high-bun: 0.5
  high-creatinine: 0.5
  high-esr: 0.5
  hyperkalemia: 0.025
  hypoalbuminemia: 0.2
  joint-pain: 0.025
  jugular-venous-distension: 0.025
  lethargy: 0.025
  low-c3: 0.985
  low-c4: 0.025
  low-complement: 0.985
  low-fena: 0.2
  low-gfr: 0.5
  low-grade-fever: 0.025
  low-urine-sodium: 0.2
  malaise: 0.5
  microscopic-hematuria: 0.985
  nausea: 0.2
  nephrotic-proteinuria: 0.025
  oliguria: 0.5
  painless-hematuria: 0.2
  pallor: 0.025
  periorbital-edema: 0.8
  pharyngeal-erythema: 0.025
  proteinuria: 0.8
  pulmonary-edema: 0.025
  pustular-rash: 0.025
  pyuria: 0.5
  rash: 0.2
  red-cell-casts: 0.8
  seizure: 0.025
  severe-hypertension: 0.025
  sore-throat: 0.2
  streptococcal-antibodies: 0.8
  subepithelial-humps: 0.985
  tachypnea: 0.025
  vomiting: 0.025
  weight-gain: 0.2
  white-cell-casts: 0.025
