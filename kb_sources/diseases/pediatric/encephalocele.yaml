# yaml-language-server: $schema=../../schema/disease.json
name: Encephalocele
synonyms: [occipital encephalocele, meningoencephalocele, frontoethmoidal encephalocele, cranium bifidum]
mondo: MONDO:0016057
icd10cm: [Q01]
expected: 0.0000012
ages: {"<15": 5, 15-44: 0.35, 45-64: 0.25, 65+: 0.1}
usual_ages: {from: 0, to: 55}
urgency: urgent
course: chronic
causes:
  hydrocephalus: 0.28
risks:
  poor-prenatal-care: 4
findings:
  born-by-cesarean: 0.3
  brain-malformation: 0.35
  clear-rhinorrhea: 0.13
  cleft-palate: 0.06
  congenital-anomalies: 0.25
  course-days: 0.12
  course-hours: 0.32
  course-months: 0.48
  course-weeks: 0.08
  csf-leak: 0.2
  cystic-mass: 0.48
  developmental-delay: 0.18
  headache: 0.12
  hypertelorism: 0.17
  microcephaly: 0.2
  nasal-congestion: 0.13
  nasal-mass: 0.2
  newborn: 0.5
  onset-at-birth: 0.68
  painless-mass: 0.35
  poor-feeding: 0.12
  prenatal-detection: 0.27
  scalp-nodule: 0.48
  seizure: 0.2
  skull-defect-with-sac: 0.93
  slow-growing-mass: 0.25
  transilluminating-mass: 0.2
  ventriculomegaly: 0.32
