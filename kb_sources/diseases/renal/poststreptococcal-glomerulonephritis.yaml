# yaml-language-server: $schema=../../schema/disease.json
name: Poststreptococcal glomerulonephritis
synonyms: [acute poststreptococcal nephritis, acute proliferative glomerulonephritis, infection-related glomerulonephritis, post-streptococcal glomerulonephritis, postinfectious glomerulonephritis, PSGN]
mondo: MONDO:0001870
icd10cm: [N00]
icd9cm: ["580.0", {code: "580.9", share: 0.5}]
expected: 0.000015
ages: {"<15": 4, 15-44: 0.6, 45-64: 0.3, 65+: 0.4}
usual_ages: {from: 3, to: 35}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
broader: glomerulonephritis
causes:
  congestive-heart-failure: 0.06
  hypertensive-emergency: 0.06
  nephrotic-syndrome: 0.04
  posterior-reversible-encephalopathy-syndrome: 0.03
risks:
  crowded-living: 2
  recent-antibiotics: 1.7
  recent-infection: 6
  recent-respiratory-infection: 6
  recent-skin-infection: 55
  recent-sore-throat: 50
findings:
  abdominal-pain: 0.12
  anemia: 0.17
  anorexia: 0.17
  bilateral-leg-edema: 0.42
  cola-colored-urine: 0.55
  confusion: 0.03
  course-days: 0.7
  course-hours: 0.12
  course-months: 0.01
  course-weeks: 0.17
  crackles: 0.17
  crescentic-glomerulonephritis: 0.03
  dark-urine: 0.66
  dysmorphic-red-cells: 0.66
  dyspnea: 0.17
  edema: 0.66
  elevated-blood-pressure: 0.66
  facial-swelling: 0.66
  fatigue: 0.42
  fever: 0.12
  flank-pain: 0.17
  foamy-urine: 0.17
  generalized-weakness: 0.19
  granular-casts: 0.17
  gross-hematuria: 0.42
  group-a-streptococcus: 0.17
  headache: 0.25
  hematuria: 0.95
  high-bun: 0.42
  high-creatinine: 0.42
  high-esr: 0.45
  honey-crusts: 0.06
  hyperkalemia: 0.03
  hypoalbuminemia: 0.17
  joint-pain: 0.03
  jugular-venous-distension: 0.03
  lethargy: 0.1
  low-c3: 0.9
  low-c4: 0.03
  low-complement: 0.9
  low-fena: 0.17
  low-gfr: 0.42
  low-grade-fever: 0.12
  low-urine-sodium: 0.17
  malaise: 0.42
  microscopic-hematuria: 0.88
  nausea: 0.17
  nephrotic-proteinuria: 0.03
  oliguria: 0.42
  painless-hematuria: 0.17
  pallor: 0.03
  periorbital-edema: 0.66
  pharyngeal-erythema: 0.03
  posterior-vasogenic-edema: 0.03
  proteinuria: 0.66
  pulmonary-edema: 0.03
  pustular-rash: 0.03
  pyuria: 0.42
  rash: 0.17
  red-cell-casts: 0.66
  seizure: 0.03
  severe-hypertension: 0.1
  skin-crusting: 0.08
  sore-throat: 0.17
  streptococcal-antibodies: 0.82
  subepithelial-humps: 0.88
  tachypnea: 0.03
  vomiting: 0.1
  weight-gain: 0.17
  white-cell-casts: 0.03
  worse-in-morning: 0.15
