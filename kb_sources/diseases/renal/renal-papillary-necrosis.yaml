# yaml-language-server: $schema=../../schema/disease.json
name: Renal papillary necrosis
synonyms: [papillary necrosis of the kidney, necrotizing papillitis, analgesic nephropathy]
mondo: MONDO:0006821
icd10cm: [N17.2, N14.0]
expected: 0.000005
ages: {"<15": 0.1, 15-44: 0.8, 45-64: 1.3, 65+: 1.4}
usual_ages: {from: 26, to: 77}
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
  abdominal-pain: 0.3
  anemia: 0.35
  back-pain: 0.22
  bacteriuria: 0.35
  chills: 0.25
  course-days: 0.4
  course-hours: 0.28
  course-months: 0.15
  course-weeks: 0.17
  cva-tenderness: 0.4
  dilute-urine: 0.22
  dysuria: 0.25
  elevated-blood-pressure: 0.32
  escherichia-coli: 0.22
  fatigue: 0.2
  fever: 0.35
  flank-pain: 0.62
  gross-hematuria: 0.58
  hematuria: 0.8
  hemoglobin-s: 0.15
  high-bun: 0.45
  high-creatinine: 0.55
  high-crp: 0.42
  hydronephrosis: 0.35
  hyperglycemia: 0.35
  leukocytosis: 0.38
  low-gfr: 0.5
  nausea: 0.25
  nephrocalcinosis: 0.15
  nocturia: 0.22
  oliguria: 0.12
  pain-radiating-to-groin: 0.14
  painless-hematuria: 0.2
  polyuria: 0.14
  proteinuria: 0.45
  pyuria: 0.62
  renal-colic: 0.32
  renal-scarring: 0.25
  sloughed-papillae: 0.9
  small-kidneys: 0.15
  sterile-pyuria: 0.27
  urinary-frequency: 0.2
  vomiting: 0.18
