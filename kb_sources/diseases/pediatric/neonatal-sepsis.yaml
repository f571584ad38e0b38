# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal sepsis
synonyms: [sepsis of the newborn, early-onset neonatal sepsis, late-onset neonatal sepsis, neonatal septicemia, sepsis neonatorum]
mondo: MONDO:0700217
icd10cm: [P36]
prior: 0.00015
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1.2, female: 1}
urgency: emergency
course: acute
broader: sepsis
risks:
  premature-birth: 10
  low-birth-weight: 12
  prolonged-membrane-rupture: 60
  maternal-infection: 60
  poor-prenatal-care: 8
  central-venous-catheter: 5
  meconium-stained-fluid: 8
findings:
  newborn: 0.95
  high-crp: 0.8
  high-procalcitonin: 0.8
  course-hours: 0.78
  poor-feeding: 0.7
  positive-blood-culture: 0.65
  lethargy: 0.62
  tachypnea: 0.55
  ill-appearance: 0.55
  left-shift: 0.55
  respiratory-distress: 0.52
  tachycardia: 0.52
  temperature-instability: 0.5
  fever: 0.48
  high-lactate: 0.42
  grunting: 0.35
  hypoxemia: 0.35
  delayed-capillary-refill: 0.35
  hypotonia: 0.35
  leukocytosis: 0.35
  thrombocytopenia: 0.35
  low-bicarbonate: 0.35
  chest-retractions: 0.32
  poor-moro: 0.32
  fussiness: 0.32
  jaundice: 0.3
  infant-apnea: 0.27
  mottled-skin: 0.27
  weak-cry: 0.25
  leukopenia: 0.24
  group-b-streptococcus: 0.24
  hypothermia: 0.22
  vomiting: 0.22
  abdominal-distension: 0.22
  course-days: 0.21
  cyanosis: 0.2
  hypotension: 0.2
  neutropenia: 0.2
  escherichia-coli: 0.2
  hypoglycemia: 0.17
  csf-pleocytosis: 0.14
  bradycardia: 0.12
  coagulase-negative-staphylococci: 0.12
  seizure: 0.09
  klebsiella: 0.09
  bulging-fontanelle: 0.06
  course-weeks: 0.01
