# yaml-language-server: $schema=../../schema/disease.json
name: Congenital hypothyroidism
synonyms: [cretinism, neonatal hypothyroidism, thyroid dysgenesis, thyroid dyshormonogenesis]
mondo: MONDO:0018612
icd10cm: [E03.0, E03.1, E00]
prior: 0.000006
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.002, 65+: 0.001}
sexes: {male: 1, female: 1.8}
urgency: urgent
course: chronic
broader: hypothyroidism
risks:
  newborn: 30
  known-down-syndrome: 15
  post-term-birth: 4
  consanguinity: 4
findings:
  high-tsh: 0.94
  low-thyroid-hormone: 0.9
  abnormal-newborn-screen: 0.72
  absent-or-ectopic-thyroid: 0.62
  delayed-bone-age: 0.52
  prolonged-neonatal-jaundice: 0.45
  constipation: 0.45
  large-fontanelle: 0.45
  course-weeks: 0.42
  poor-feeding: 0.42
  hypotonia: 0.42
  course-months: 0.4
  macroglossia: 0.4
  unconjugated-hyperbilirubinemia: 0.38
  lethargy: 0.38
  umbilical-bulge: 0.38
  dry-skin: 0.38
  hypersomnia: 0.35
  hoarse-cry: 0.3
  coarse-facial-features: 0.3
  abdominal-distension: 0.27
  developmental-delay: 0.27
  mottled-skin: 0.25
  facial-swelling: 0.25
  short-stature: 0.22
  course-days: 0.18
  anemia: 0.17
  hypothermia: 0.14
  bradycardia: 0.12
  goiter: 0.12
