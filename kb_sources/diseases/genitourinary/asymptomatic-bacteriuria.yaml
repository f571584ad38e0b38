# yaml-language-server: $schema=../../schema/disease.json
name: Asymptomatic bacteriuria
synonyms: [covert bacteriuria, bladder colonization]
icd10cm: [R82.71]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 0.7, 65+: 3}
usual_ages: {from: 20, to: 92}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  known-diabetes: 2
  known-spinal-cord-injury: 8
  nursing-home: 5
  pregnancy: 3
  recurrent-urinary-infections: 3
  urinary-catheter: 8
findings:
  alkaline-urine: 0.08
  bacteria-isolated: 0.95
  bacteriuria: 0.95
  cloudy-urine: 0.18
  coagulase-negative-staphylococci: 0.04
  course-days: 0.2
  course-months: 0.55
  course-weeks: 0.25
  escherichia-coli: 0.6
  glycosuria: 0.08
  gram-negative-rods: 0.75
  gram-positive-cocci: 0.15
  group-b-streptococcus: 0.05
  incidental-presentation: 0.85
  incomplete-bladder-emptying: 0.08
  klebsiella: 0.1
  microscopic-hematuria: 0.14
  other-enterobacterales: 0.08
  proteinuria: 0.08
  proteus: 0.06
  pseudomonas: 0.04
  pyuria: 0.58
  urinary-incontinence: 0.15
  urine-nitrites: 0.52
  viridans-or-enterococcus: 0.08
