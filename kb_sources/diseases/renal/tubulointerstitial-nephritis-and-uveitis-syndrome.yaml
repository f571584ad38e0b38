# yaml-language-server: $schema=../../schema/disease.json
name: Tubulointerstitial nephritis and uveitis syndrome
synonyms: [TINU syndrome, TINU, Dobrin syndrome]
mondo: MONDO:0011885
icd10cm: [N10]
expected: 0.0000007
ages: {"<15": 2.5, 15-44: 1.3, 45-64: 0.4, 65+: 0.2}
usual_ages: {from: 10, to: 56}
sexes: {male: 1, female: 2.5}
urgency: urgent
course: chronic
broader: acute-interstitial-nephritis
findings:
  abdominal-pain: 0.35
  aminoaciduria: 0.2
  anemia: 0.7
  anorexia: 0.35
  blurred-vision: 0.35
  chills: 0.15
  course-days: 0.12
  course-months: 0.35
  course-weeks: 0.53
  eosinophilia: 0.2
  eye-pain: 0.7
  fatigue: 0.5
  fever: 0.5
  generalized-weakness: 0.23
  glycosuria: 0.5
  high-creatinine: 0.92
  high-crp: 0.7
  high-esr: 0.8
  high-igg: 0.35
  interstitial-nephritis-on-biopsy: 0.92
  joint-pain: 0.2
  malaise: 0.25
  pallor: 0.32
  photophobia: 0.5
  polyuria: 0.2
  proteinuria: 0.8
  red-eye: 0.7
  sterile-pyuria: 0.5
  steroid-responsive: 0.8
  uveitis: 0.92
  weight-loss: 0.5
  microscopic-hematuria: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  papilledema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  choroidal-neovascularization: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flank-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-eye-pressure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macular-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  normal-gap-acidosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  retinal-vasculitis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
