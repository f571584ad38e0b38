# yaml-language-server: $schema=../../schema/disease.json
name: Acute interstitial nephritis
synonyms: [acute tubulointerstitial nephritis, AIN, allergic interstitial nephritis, drug-induced interstitial nephritis, tubulointerstitial nephritis]
mondo: MONDO:0800337
icd10cm: [N14.19, N14.2]
icd9cm: ["580.89", {code: "583.89", share: 0.5}]
expected: 0.00008
ages: {"<15": 0.12, 15-44: 0.6, 45-64: 1.2, 65+: 2.5}
usual_ages: {from: 20, to: 82}
urgency: urgent
course: acute
causes:
  fanconi-syndrome: 0.03
  hyperkalemia: 0.12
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
  anemia: 0.17
  anorexia: 0.28
  back-pain: 0.03
  bilateral-leg-edema: 0.17
  chills: 0.03
  cloudy-urine: 0.03
  course-days: 0.5
  course-hours: 0.04
  course-months: 0.08
  course-weeks: 0.38
  cva-tenderness: 0.17
  dark-urine: 0.03
  dysuria: 0.03
  edema: 0.17
  elevated-blood-pressure: 0.17
  enlarged-kidneys: 0.17
  eosinophilia: 0.25
  eosinophiluria: 0.3
  fatigue: 0.42
  fever: 0.28
  flank-pain: 0.17
  generalized-weakness: 0.17
  glycosuria: 0.12
  granular-casts: 0.03
  granulomatous-inflammation: 0.05
  gross-hematuria: 0.03
  hematuria: 0.42
  high-bun: 0.66
  high-creatinine: 0.95
  high-crp: 0.42
  high-esr: 0.42
  high-fena: 0.42
  high-ige: 0.17
  high-urine-sodium: 0.17
  hyperkalemia: 0.17
  incidental-presentation: 0.25
  interstitial-nephritis-on-biopsy: 0.88
  joint-pain: 0.17
  leukocytosis: 0.17
  low-bicarbonate: 0.17
  low-gfr: 0.66
  low-grade-fever: 0.17
  maculopapular-rash: 0.18
  malaise: 0.42
  microscopic-hematuria: 0.42
  myalgia: 0.03
  nausea: 0.28
  nocturia: 0.1
  normal-gap-acidosis: 0.12
  oliguria: 0.3
  polyarthralgia: 0.03
  polyuria: 0.03
  proteinuria: 0.66
  pruritus: 0.17
  pyuria: 0.66
  rash: 0.22
  sterile-pyuria: 0.42
  steroid-responsive: 0.35
  tissue-eosinophilia: 0.45
  uveitis: 0.03
  very-high-creatinine: 0.42
  vomiting: 0.17
  white-cell-casts: 0.25
