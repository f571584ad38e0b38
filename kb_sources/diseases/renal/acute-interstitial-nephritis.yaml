# yaml-language-server: $schema=../../schema/disease.json
name: Acute interstitial nephritis
synonyms:
  - acute tubulointerstitial nephritis
  - AIN
  - allergic interstitial nephritis
  - drug-induced interstitial nephritis
mondo: MONDO:0800337
icd10cm: [N14.19, N14.2]
icd9cm: ["580.89", {code: "583.89", share: 0.5}]
urgency: urgent
course: acute
risks:
  antituberculous-drug-use: 15
  beta-lactam-use: 18
  checkpoint-inhibitor-use: 25
  diuretic-use: 1.5
  fluoroquinolone-use: 12
  herbal-supplement-use: 2
  known-autoimmune-disease: 1.5
  known-sarcoidosis: 7
  known-sjogren-or-scleroderma: 9
  new-medication: 10
  nsaid-use: 3.5
  phenytoin-use: 6
  ppi-use: 2.7
  recent-antibiotics: 7
  recent-hospitalization: 2
  recent-infection: 1.8
  sulfasalazine-use: 9
  sulfonamide-use: 20
  urate-lowering-drug-use: 3
findings:
  anemia: 0.2
  anorexia: 0.2
  back-pain: 0.025
  bilateral-leg-edema: 0.2
  chills: 0.025
  cloudy-urine: 0.025
  course-days: 0.8
  course-hours: 0.025
  course-months: 0.025
  course-weeks: 0.5
  cva-tenderness: 0.2
  dark-urine: 0.025
  dysuria: 0.025
  edema: 0.2
  elevated-blood-pressure: 0.2
  enlarged-kidneys: 0.2
  eosinophilia: 0.5
  eosinophiluria: 0.5
  fatigue: 0.5
  fever: 0.5
  flank-pain: 0.2
  generalized-weakness: 0.2
  granular-casts: 0.025
  gross-hematuria: 0.025
  hematuria: 0.5
  high-bun: 0.8
  high-creatinine: 0.985
  high-crp: 0.5
  high-esr: 0.5
  high-fena: 0.5
  high-ige: 0.2
  high-urine-sodium: 0.2
  hyperkalemia: 0.2
  interstitial-nephritis-on-biopsy: 0.985
  joint-pain: 0.2
  leukocytosis: 0.2
  low-bicarbonate: 0.2
  low-gfr: 0.8
  low-grade-fever: 0.2
  maculopapular-rash: 0.5
  malaise: 0.5
  microscopic-hematuria: 0.5
  myalgia: 0.025
  nausea: 0.2
  nocturia: 0.025
  oliguria: 0.2
  polyarthralgia: 0.025
  polyuria: 0.025
  proteinuria: 0.8
  pruritus: 0.2
  pyuria: 0.8
  rash: 0.5
  sterile-pyuria: 0.5
  uveitis: 0.025
  very-high-creatinine: 0.5
  vomiting: 0.2
  white-cell-casts: 0.5
