# yaml-language-server: $schema=../../schema/disease.json
name: Renal papillary necrosis
synonyms: [papillary necrosis of the kidney, necrotizing papillitis, analgesic nephropathy]
mondo: MONDO:0006821
icd10cm: [N17.2, N14.0]
prior: 0.000005
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.3, 65+: 1.4}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: acute
risks:
  nsaid-use: 4
  analgesic-overuse: 20
  known-diabetes: 4
  known-sickle-cell: 40
  recurrent-urinary-infections: 4
  known-cirrhosis: 3
findings:
  sloughed-papillae: 0.9
  hematuria: 0.8
  flank-pain: 0.62
  pyuria: 0.62
  gross-hematuria: 0.58
  high-creatinine: 0.55
  proteinuria: 0.45
  course-days: 0.4
  cva-tenderness: 0.4
  leukocytosis: 0.38
  fever: 0.35
  bacteriuria: 0.35
  hydronephrosis: 0.35
  anemia: 0.35
  renal-colic: 0.32
  elevated-blood-pressure: 0.32
  course-hours: 0.28
  sterile-pyuria: 0.27
  chills: 0.25
  dysuria: 0.25
  nausea: 0.25
  renal-scarring: 0.25
  nocturia: 0.22
  dilute-urine: 0.22
  painless-hematuria: 0.2
  course-weeks: 0.17
  course-months: 0.15
  nephrocalcinosis: 0.15
  oliguria: 0.12
