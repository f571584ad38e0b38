# yaml-language-server: $schema=../../schema/disease.json
name: Omphalocele
synonyms: [exomphalos, giant omphalocele, exomphalos major]
mondo: MONDO:0019015
icd10cm: [Q79.2]
expected: 0.0000015
ages: {"<15": 6, 15-44: 0.03, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.1}
urgency: emergency
course: acute
findings:
  abdominal-mass: 0.25
  born-by-cesarean: 0.55
  congenital-anomalies: 0.5
  course-days: 0.08
  course-hours: 0.88
  course-months: 0.01
  course-weeks: 0.03
  covered-umbilical-defect: 0.95
  dysmorphic-features: 0.17
  echo-atrial-shunt: 0.2
  echo-ductal-flow: 0.17
  echo-ventricular-shunt: 0.17
  feeding-intolerance: 0.2
  high-afp: 0.13
  hypoglycemia: 0.1
  increased-nuchal-translucency: 0.12
  low-birth-weight: 0.28
  macroglossia: 0.09
  malpositioned-duodenum: 0.12
  mechanical-ventilation: 0.27
  newborn: 0.88
  onset-at-birth: 0.88
  polyhydramnios: 0.18
  premature-birth: 0.3
  prenatal-detection: 0.62
  pulmonary-hypertension: 0.15
  respiratory-distress: 0.35
  tachypnea: 0.25
  umbilical-bulge: 0.62
  restrictive-spirometry: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
