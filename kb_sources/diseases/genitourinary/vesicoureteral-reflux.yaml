# yaml-language-server: $schema=../../schema/disease.json
name: Vesicoureteral reflux
synonyms:
  - VUR
  - vesicoureteric reflux
  - reflux nephropathy
  - ureteral reflux
mondo: MONDO:0006007
icd10cm: [N13.7]
expected: 0.00004
ages: {"<15": 7, 15-44: 0.35, 45-64: 0.1, 65+: 0.07}
usual_ages: {from: 0.08, to: 9}
sexes: {male: 0.55, female: 1}
urgency: routine
course: chronic
causes:
  acute-pyelonephritis: 0.45
risks:
  family-kidney-disease: 3
  family-similar-illness: 3
  uncircumcised: 1.5
findings:
  abdominal-pain: 0.25
  anorexia: 0.15
  asymmetric-kidneys: 0.22
  bacteriuria: 0.6
  bedwetting: 0.22
  bladder-trabeculation: 0.1
  cloudy-urine: 0.27
  constipation: 0.27
  course-days: 0.25
  course-hours: 0.17
  course-months: 0.45
  course-weeks: 0.13
  cva-tenderness: 0.15
  dysuria: 0.3
  elevated-blood-pressure: 0.11
  episodic-course: 0.35
  escherichia-coli: 0.45
  failure-to-thrive: 0.11
  fever: 0.58
  flank-pain: 0.24
  fussiness: 0.22
  high-creatinine: 0.11
  high-crp: 0.45
  high-fever: 0.28
  hydronephrosis: 0.55
  incidental-presentation: 0.17
  leukocytosis: 0.42
  low-gfr: 0.12
  microscopic-hematuria: 0.2
  poor-feeding: 0.17
  proteinuria: 0.15
  pyuria: 0.58
  recurrent-urinary-infections: 0.75
  renal-malformation: 0.15
  renal-scarring: 0.4
  small-kidneys: 0.12
  symptoms-since-childhood: 0.3
  urinary-frequency: 0.28
  urinary-incontinence: 0.22
  urinary-urgency: 0.24
  urine-nitrites: 0.35
  vesicoureteral-backflow: 0.95
  vomiting: 0.22
