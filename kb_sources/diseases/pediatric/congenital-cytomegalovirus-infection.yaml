# yaml-language-server: $schema=../../schema/disease.json
name: Congenital cytomegalovirus infection
synonyms: [congenital CMV, cytomegalic inclusion disease, fetal cytomegalovirus infection]
mondo: MONDO:0017409
icd10cm: [P35.1]
expected: 0.000004
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.4}
urgency: urgent
course: chronic
broader: cytomegalovirus-infection
risks:
  maternal-infection: 30
  premature-birth: 3
findings:
  anemia: 0.25
  ascites: 0.07
  blueberry-muffin-rash: 0.2
  brain-cysts: 0.2
  brain-malformation: 0.2
  chorioretinitis: 0.14
  cmv-test: 0.95
  congenital-deafness: 0.35
  conjugated-hyperbilirubinemia: 0.42
  course-days: 0.3
  course-hours: 0.25
  course-months: 0.25
  course-weeks: 0.2
  csf-high-protein: 0.25
  developmental-delay: 0.25
  failure-to-thrive: 0.17
  fetal-growth-restriction: 0.4
  hepatomegaly: 0.48
  high-transaminases: 0.52
  hydrops-fetalis: 0.04
  hypotonia: 0.25
  jaundice: 0.48
  lethargy: 0.22
  leukoencephalopathy: 0.28
  low-birth-weight: 0.48
  microcephaly: 0.42
  motor-delay: 0.2
  neutropenia: 0.15
  newborn: 0.82
  onset-at-birth: 0.72
  owl-eye-inclusions: 0.35
  periventricular-calcifications: 0.48
  petechiae: 0.52
  poor-feeding: 0.25
  prolonged-neonatal-jaundice: 0.18
  purpura: 0.25
  respiratory-distress: 0.17
  seizure: 0.1
  sensorineural-hearing-loss: 0.45
  spasticity: 0.12
  splenomegaly: 0.45
  thrombocytopenia: 0.58
  ventriculomegaly: 0.38
  intellectual-disability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  retinal-hemorrhages: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
