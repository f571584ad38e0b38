# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal jaundice
synonyms: [neonatal hyperbilirubinemia, physiologic jaundice of the newborn, breast milk jaundice, breastfeeding jaundice, newborn jaundice]
icd10cm: [P59, P58]
expected: 0.0007
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.003, to: 0.05}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
risks:
  breastfed: 25
  premature-birth: 4
  cephalohematoma: 50
  asian-ancestry: 2
  maternal-diabetes: 4
  family-jaundice: 4
  instrumental-delivery: 3
findings:
  constipation: 0.05
  dark-urine: 0.04
  decreased-activity: 0.1
  dry-mouth: 0.05
  gradual-onset: 0.25
  high-ldh: 0.04
  newborn: 0.95
  jaundice: 0.95
  progressive-course: 0.18
  sunken-fontanelle: 0.03
  tiring-with-feeds: 0.08
  unconjugated-hyperbilirubinemia: 0.95
  hyperbilirubinemia: 0.95
  course-days: 0.52
  course-hours: 0.38
  incidental-presentation: 0.35
  poor-feeding: 0.28
  weight-loss: 0.28
  hypersomnia: 0.22
  prolonged-neonatal-jaundice: 0.18
  fewer-wet-diapers: 0.15
  ugt1a1-variant: 0.14
  dehydration: 0.13
  lethargy: 0.12
  course-weeks: 0.1
  fussiness: 0.09
  erythrocytosis: 0.07
  bruising: 0.07
  orange-diaper-crystals: 0.06
  delayed-meconium: 0.05
  hypernatremia: 0.05
  low-g6pd: 0.05
  early-neonatal-jaundice: 0.04
  hypotonia: 0.02
  high-pitched-cry: 0.01
