# yaml-language-server: $schema=../../schema/disease.json
name: Anorectal malformation
synonyms: [anal atresia, congenital imperforate anus, rectovestibular fistula, cloacal malformation]
mondo: MONDO:0019938
icd10cm: [Q42.0, Q42.1, Q42.2, Q42.3]
expected: 0.000003
ages: {"<15": 6, 15-44: 0.08, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 0, to: 8}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
causes:
  large-bowel-obstruction: 0.4
findings:
  abdominal-distension: 0.58
  bilious-vomiting: 0.13
  bladder-fistula-tract: 0.15
  congenital-anomalies: 0.52
  constipation: 0.3
  course-days: 0.25
  course-hours: 0.52
  course-months: 0.17
  course-weeks: 0.06
  delayed-meconium: 0.58
  dilated-colon: 0.45
  echo-atrial-shunt: 0.15
  echo-ventricular-shunt: 0.12
  fecal-incontinence: 0.08
  fecaluria: 0.15
  feeding-intolerance: 0.2
  hydronephrosis: 0.17
  hypospadias: 0.07
  imperforate-anus: 0.92
  low-birth-weight: 0.22
  low-conus: 0.13
  newborn: 0.75
  onset-at-birth: 0.78
  perianal-opening: 0.32
  poor-feeding: 0.17
  premature-birth: 0.17
  renal-malformation: 0.25
  vertebral-malformation: 0.22
  vesicoureteral-backflow: 0.13
  vomiting: 0.27
