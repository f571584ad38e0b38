# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal sepsis
synonyms: [sepsis of the newborn, early-onset neonatal sepsis, late-onset neonatal sepsis, neonatal septicemia, sepsis neonatorum]
mondo: MONDO:0700217
icd10cm: [P36]
expected: 0.00015
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.08}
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
  abdominal-distension: 0.22
  acidemia: 0.3
  anemia: 0.2
  bacteria-isolated: 0.55
  bradycardia: 0.12
  bulging-fontanelle: 0.06
  chest-retractions: 0.32
  coagulase-negative-staphylococci: 0.12
  course-days: 0.21
  course-hours: 0.78
  course-weeks: 0.01
  csf-pleocytosis: 0.14
  cyanosis: 0.2
  decreased-activity: 0.5
  delayed-capillary-refill: 0.35
  escherichia-coli: 0.2
  feeding-intolerance: 0.3
  fever: 0.48
  fussiness: 0.32
  gram-positive-rods: 0.02
  group-b-streptococcus: 0.24
  grunting: 0.35
  hepatomegaly: 0.12
  high-crp: 0.8
  high-lactate: 0.42
  high-procalcitonin: 0.8
  hyperglycemia: 0.15
  hypoglycemia: 0.17
  hypotension: 0.2
  hypothermia: 0.22
  hypotonia: 0.35
  hypoxemia: 0.35
  ill-appearance: 0.55
  infant-apnea: 0.27
  jaundice: 0.3
  klebsiella: 0.09
  left-shift: 0.55
  lethargy: 0.62
  leukocytosis: 0.35
  leukopenia: 0.24
  listeria: 0.02
  low-bicarbonate: 0.35
  mottled-skin: 0.27
  neutropenia: 0.2
  newborn: 0.95
  oliguria: 0.12
  pallor: 0.25
  petechiae: 0.07
  poor-feeding: 0.7
  poor-moro: 0.32
  positive-blood-culture: 0.65
  prolonged-pt: 0.18
  pulmonary-infiltrate: 0.22
  respiratory-distress: 0.52
  respiratory-failure: 0.17
  seizure: 0.09
  shock: 0.13
  staphylococcus-aureus: 0.08
  tachycardia: 0.52
  tachypnea: 0.55
  temperature-instability: 0.5
  thrombocytopenia: 0.35
  vomiting: 0.22
  weak-cry: 0.25
