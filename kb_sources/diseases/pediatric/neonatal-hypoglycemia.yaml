# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal hypoglycemia
synonyms: [hypoglycemia of the newborn, transient neonatal hypoglycemia, congenital hyperinsulinism]
icd10cm: [P70.4, P70.3]
prior: 0.00008
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
risks:
  maternal-diabetes: 80
  large-fetus: 40
  low-birth-weight: 12
  premature-birth: 6
  birth-asphyxia: 8
findings:
  newborn: 0.95
  hypoglycemia: 0.95
  course-hours: 0.85
  relief-with-sugar: 0.72
  jitteriness: 0.48
  poor-feeding: 0.48
  lethargy: 0.4
  high-insulin: 0.4
  incidental-presentation: 0.38
  hypotonia: 0.3
  high-c-peptide: 0.3
  fussiness: 0.2
  tachypnea: 0.2
  hypothermia: 0.2
  weak-cry: 0.17
  course-days: 0.12
  high-pitched-cry: 0.12
  seizure: 0.12
  infant-apnea: 0.12
  cyanosis: 0.12
  pallor: 0.12
  erythrocytosis: 0.12
  hypocalcemia: 0.1
  sweating: 0.09
  course-weeks: 0.03
