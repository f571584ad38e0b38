# yaml-language-server: $schema=../../schema/disease.json
name: IgA nephropathy
synonyms:
  - Berger disease
  - Berger's disease
  - IgA glomerulonephritis
  - mesangial IgA nephropathy
mondo: MONDO:0005342
icd10cm: [N02]
icd9cm:
  - {code: "582.9", share: 0.2}
  - {code: "583.2", share: 0.5}
  - {code: "583.9", share: 0.5}
urgency: routine
course: relapsing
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
  strenuous-exercise: 2
findings:
  abdominal-pain: 0.025
  back-pain: 0.025
  bilateral-leg-edema: 0.2
  cervical-lymphadenopathy: 0.025
  cola-colored-urine: 0.5
  cough: 0.2
  course-days: 0.5
  course-hours: 0.5
  course-months: 0.2
  course-weeks: 0.025
  crescentic-glomerulonephritis: 0.025
  cva-tenderness: 0.025
  dark-urine: 0.5
  diarrhea: 0.025
  dysmorphic-red-cells: 0.8
  edema: 0.2
  elevated-blood-pressure: 0.5
  episodic-course: 0.5
  fatigue: 0.2
  fever: 0.2
  flank-pain: 0.2
  foamy-urine: 0.2
  gross-hematuria: 0.8
  hematuria: 0.985
  high-bun: 0.2
  high-creatinine: 0.5
  high-iga: 0.5
  incidental-presentation: 0.2
  known-hypertension: 0.2
  low-back-pain: 0.025
  low-gfr: 0.2
  low-grade-fever: 0.2
  malaise: 0.2
  mesangial-iga-deposits: 0.985
  microscopic-hematuria: 0.985
  myalgia: 0.025
  nasal-congestion: 0.2
  nephrotic-proteinuria: 0.025
  oliguria: 0.025
  painless-hematuria: 0.5
  periorbital-edema: 0.025
  pharyngeal-erythema: 0.2
  proteinuria: 0.8
  pyuria: 0.025
  recurrent-hematuria: 0.5
  red-cell-casts: 0.5
  rhinorrhea: 0.2
  sore-throat: 0.5
  symptoms-resolved: 0.2
  synpharyngitic-hematuria: 0.5
  tonsillar-exudate: 0.025
  very-high-creatinine: 0.025
