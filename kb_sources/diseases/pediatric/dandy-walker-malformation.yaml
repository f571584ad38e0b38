# yaml-language-server: $schema=../../schema/disease.json
name: Dandy-Walker malformation
synonyms: [Dandy-Walker syndrome, Dandy-Walker variant, Dandy-Walker complex]
mondo: MONDO:0009072
icd10cm: [Q03.1]
expected: 0.0000008
ages: {"<15": 5, 15-44: 0.4, 45-64: 0.1, 65+: 0.04}
usual_ages: {from: 0, to: 42}
urgency: routine
course: chronic
causes:
  hydrocephalus: 0.65
risks:
  consanguinity: 3
findings:
  ataxia: 0.28
  brain-malformation: 0.45
  bulging-fontanelle: 0.22
  congenital-anomalies: 0.38
  course-days: 0.1
  course-hours: 0.15
  course-months: 0.62
  course-weeks: 0.13
  cystic-fourth-ventricle: 0.9
  developmental-delay: 0.5
  dysmorphic-features: 0.25
  eye-misalignment: 0.12
  gait-disturbance: 0.22
  headache: 0.17
  hypotonia: 0.32
  incidental-presentation: 0.1
  intellectual-disability: 0.22
  irritability: 0.15
  macrocephaly: 0.5
  motor-delay: 0.38
  newborn: 0.3
  nystagmus: 0.17
  poor-feeding: 0.15
  prenatal-detection: 0.3
  psychosis: 0.06
  seizure: 0.25
  ventriculomegaly: 0.72
  vermis-hypoplasia: 0.92
  vomiting: 0.22
  frontal-bossing: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
