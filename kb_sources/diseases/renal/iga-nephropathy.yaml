# yaml-language-server: $schema=../../schema/disease.json
name: IgA nephropathy
synonyms: [Berger disease, Berger's disease, IgA glomerulonephritis, IgAN, mesangial IgA nephropathy]
mondo: MONDO:0005342
icd10cm: [N02]
icd9cm:
  - {code: "582.9", share: 0.2}
  - {code: "583.2", share: 0.5}
  - {code: "583.9", share: 0.5}
expected: 0.00004
ages: {"<15": 0.5, 15-44: 1.7, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 11, to: 64}
sexes: {male: 2, female: 1}
urgency: routine
course: relapsing
broader: glomerulonephritis
causes:
  chronic-kidney-disease: 0.25
  nephrotic-syndrome: 0.06
risks:
  asian-ancestry: 4
  family-kidney-disease: 3
  known-celiac-disease: 3
  known-cirrhosis: 3
  recent-diarrheal-illness: 3
  recent-respiratory-infection: 9
  recent-sore-throat: 14
  recent-viral-illness: 3
  recurrent-tonsillitis: 3
  strenuous-exercise: 2
findings:
  abdominal-pain: 0.03
  back-pain: 0.03
  bilateral-leg-edema: 0.17
  cervical-lymphadenopathy: 0.03
  cola-colored-urine: 0.42
  cough: 0.17
  course-days: 0.25
  course-hours: 0.25
  course-months: 0.4
  course-weeks: 0.1
  crescentic-glomerulonephritis: 0.15
  cva-tenderness: 0.03
  dark-urine: 0.42
  diarrhea: 0.03
  dysmorphic-red-cells: 0.66
  edema: 0.17
  elevated-blood-pressure: 0.42
  episodic-course: 0.42
  fatigue: 0.17
  fever: 0.17
  flank-pain: 0.17
  foamy-urine: 0.17
  gross-hematuria: 0.48
  hematuria: 0.94
  high-bun: 0.17
  high-creatinine: 0.42
  high-iga: 0.42
  incidental-presentation: 0.33
  known-hypertension: 0.17
  low-back-pain: 0.03
  low-gfr: 0.35
  low-grade-fever: 0.17
  malaise: 0.17
  mesangial-iga-deposits: 0.95
  microscopic-hematuria: 0.88
  myalgia: 0.03
  nasal-congestion: 0.17
  nephrotic-proteinuria: 0.08
  oliguria: 0.03
  painless-hematuria: 0.42
  periorbital-edema: 0.03
  pharyngeal-erythema: 0.17
  proteinuria: 0.8
  pyuria: 0.03
  recurrent-hematuria: 0.42
  red-cell-casts: 0.42
  rhinorrhea: 0.17
  segmental-glomerulosclerosis: 0.3
  sore-throat: 0.42
  symptoms-resolved: 0.17
  synpharyngitic-hematuria: 0.42
  tonsillar-exudate: 0.03
  very-high-creatinine: 0.03
  ascites: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  crackles: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
