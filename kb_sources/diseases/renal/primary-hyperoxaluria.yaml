# yaml-language-server: $schema=../../schema/disease.json
name: Primary hyperoxaluria
synonyms: [primary hyperoxaluria type 1, primary oxalosis, systemic oxalosis]
mondo: MONDO:0002474
icd10cm: [E72.53]
expected: 0.0000004
ages: {"<15": 3, 15-44: 1.1, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 0.3, to: 55}
urgency: urgent
course: chronic
causes:
  chronic-kidney-disease: 0.65
  nephrolithiasis: 0.78
risks:
  consanguinity: 18
  family-kidney-disease: 4
  family-kidney-stones: 6
findings:
  anemia: 0.48
  bone-pain: 0.15
  course-days: 0.12
  course-hours: 0.04
  course-months: 0.67
  course-weeks: 0.17
  failure-to-thrive: 0.18
  flank-pain: 0.32
  germline-variant: 0.72
  graft-dysfunction: 0.13
  hematuria: 0.32
  high-creatinine: 0.72
  high-urine-oxalate: 0.82
  hydronephrosis: 0.22
  livedo-reticularis: 0.05
  low-bicarbonate: 0.27
  low-gfr: 0.48
  nephrocalcinosis: 0.68
  oliguria: 0.17
  on-dialysis: 0.38
  oxalate-crystals: 0.62
  pancytopenia: 0.09
  prior-kidney-stones: 0.62
  recurrent-urinary-infections: 0.22
  small-kidneys: 0.17
  symptoms-since-childhood: 0.38
  urinary-stone-on-imaging: 0.72
  very-high-creatinine: 0.42
  vomiting: 0.22
  choroidal-neovascularization: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  claudication: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-transaminases: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  optic-disc-pallor: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  peripheral-neuropathy: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  raynaud-phenomenon: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  reduced-visual-acuity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  acrocyanosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypercalciuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
