# yaml-language-server: $schema=../../schema/disease.json
name: Congenital hypothyroidism
synonyms: [cretinism, neonatal hypothyroidism, thyroid dysgenesis, thyroid dyshormonogenesis]
mondo: MONDO:0018612
icd10cm: [E03.0, E03.1, E00]
expected: 0.000006
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.002, 65+: 0.001}
usual_ages: {from: 0.01, to: 0.7}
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
  abdominal-distension: 0.27
  abnormal-newborn-screen: 0.72
  absent-or-ectopic-thyroid: 0.62
  anemia: 0.17
  bradycardia: 0.12
  coarse-facial-features: 0.3
  coarse-hair: 0.15
  constipation: 0.45
  cool-extremities: 0.2
  course-days: 0.18
  course-months: 0.4
  course-weeks: 0.42
  decreased-activity: 0.35
  delayed-bone-age: 0.52
  developmental-delay: 0.27
  dry-skin: 0.38
  facial-swelling: 0.25
  flat-nasal-bridge: 0.28
  floppy-infant: 0.28
  goiter: 0.12
  growth-delay: 0.3
  high-tsh: 0.94
  hoarse-cry: 0.3
  hypersomnia: 0.35
  hypothermia: 0.14
  hypotonia: 0.42
  incidental-presentation: 0.45
  intellectual-disability: 0.1
  large-fontanelle: 0.45
  lethargy: 0.38
  low-thyroglobulin: 0.25
  low-thyroid-hormone: 0.9
  macroglossia: 0.4
  motor-delay: 0.25
  mottled-skin: 0.25
  pallor: 0.22
  periorbital-edema: 0.2
  poor-feeding: 0.42
  prolonged-neonatal-jaundice: 0.45
  protruding-tongue: 0.3
  short-stature: 0.22
  umbilical-bulge: 0.38
  unconjugated-hyperbilirubinemia: 0.38
