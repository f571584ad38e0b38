# yaml-language-server: $schema=../../schema/disease.json
name: Acute interstitial nephritis
synonyms:
  - acute tubulointerstitial nephritis
  - AIN
  - allergic interstitial nephritis
  - drug-induced interstitial nephritis
icd9cm: ["580.89", {code: "583.89", share: 0.5}]
findings:
  anemia: 0.2
  anorexia: 0.2
  antituberculous-drug-use: 0.025
  back-pain: 0.025
  beta-lactam-use: 0.5
  bilateral-leg-edema: 0.2
  checkpoint-inhibitor-use: 0.025
  chills: 0.025
  cloudy-urine: 0.025
  course-days: 0.8
  course-hours: 0.025
  course-months: 0.025
  course-weeks: 0.5
  cva-tenderness: 0.2
  dark-urine: 0.025
  diuretic-use: 0.2
  dysuria: 0.025
  edema: 0.2
  elevated-blood-pressure: 0.2
  enlarged-kidneys: 0.2
  eosinophilia: 0.5
  eosinophiluria: 0.5
  fatigue: 0.5
  fever: 0.5
  flank-pain: 0.2
  fluoroquinolone-use: 0.025
  generalized-weakness: 0.2
  granular-casts: 0.025
  gross-hematuria: 0.025
  hematuria: 0.5
  herbal-supplement-use: 0.025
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
  known-autoimmune-disease: 0.025
  known-sjogren-or-scleroderma: 0.025
  leukocytosis: 0.2
  low-bicarbonate: 0.2
  low-gfr: 0.8
  low-grade-fever: 0.2
  maculopapular-rash: 0.5
  malaise: 0.5
  microscopic-hematuria: 0.5
  myalgia: 0.025
  nausea: 0.2
  new-medication: 0.5
  nocturia: 0.025
  nsaid-use: 0.5
  oliguria: 0.2
  phenytoin-use: 0.025
  polyarthralgia: 0.025
  polyuria: 0.025
  ppi-use: 0.2
  proteinuria: 0.8
  pruritus: 0.2
  pyuria: 0.8
  rash: 0.5
  recent-antibiotics: 0.5
  recent-hospitalization: 0.2
  recent-infection: 0.5
  sterile-pyuria: 0.5
  sulfasalazine-use: 0.025
  sulfonamide-use: 0.2
  urate-lowering-drug-use: 0.025
  uveitis: 0.025
  very-high-creatinine: 0.5
  vomiting: 0.2
  white-cell-casts: 0.5
