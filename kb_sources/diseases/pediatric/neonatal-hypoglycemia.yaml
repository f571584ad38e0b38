# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal hypoglycemia
synonyms: [hypoglycemia of the newborn, transient neonatal hypoglycemia, congenital hyperinsulinism]
icd10cm: [P70.4, P70.3]
expected: 0.00008
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.01}
urgency: emergency
course: acute
broader: hypoglycemia
risks:
  maternal-diabetes: 80
  large-fetus: 40
  low-birth-weight: 12
  premature-birth: 6
  birth-asphyxia: 8
findings:
  course-days: 0.12
  course-hours: 0.85
  course-weeks: 0.03
  cyanosis: 0.12
  erythrocytosis: 0.12
  floppy-infant: 0.18
  fussiness: 0.2
  high-c-peptide: 0.3
  high-insulin: 0.4
  high-pitched-cry: 0.12
  hypersomnia: 0.22
  hypocalcemia: 0.1
  hypoglycemia: 0.95
  hypothermia: 0.2
  hypotonia: 0.3
  incidental-presentation: 0.38
  infant-apnea: 0.12
  jitteriness: 0.48
  lethargy: 0.4
  newborn: 0.95
  onset-at-birth: 0.4
  pallor: 0.12
  poor-feeding: 0.48
  poor-moro: 0.14
  relief-with-sugar: 0.72
  respiratory-distress: 0.1
  seizure: 0.12
  sweating: 0.09
  tachycardia: 0.14
  tachypnea: 0.2
  temperature-instability: 0.17
  weak-cry: 0.17
