# yaml-language-server: $schema=../../schema/disease.json
name: Congenital cytomegalovirus infection
synonyms: [congenital CMV, cytomegalic inclusion disease, fetal cytomegalovirus infection]
mondo: MONDO:0017409
icd10cm: [P35.1]
prior: 0.000004
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: urgent
course: chronic
risks:
  maternal-infection: 30
  premature-birth: 3
findings:
  cmv-test: 0.95
  newborn: 0.82
  onset-at-birth: 0.72
  thrombocytopenia: 0.58
  petechiae: 0.52
  high-transaminases: 0.52
  periventricular-calcifications: 0.48
  jaundice: 0.48
  hepatomegaly: 0.48
  low-birth-weight: 0.48
  sensorineural-hearing-loss: 0.45
  splenomegaly: 0.45
  microcephaly: 0.42
  conjugated-hyperbilirubinemia: 0.42
  fetal-growth-restriction: 0.4
  ventriculomegaly: 0.38
  congenital-deafness: 0.35
  course-days: 0.3
  leukoencephalopathy: 0.28
  course-hours: 0.25
  course-months: 0.25
  anemia: 0.25
  hypotonia: 0.25
  poor-feeding: 0.25
  developmental-delay: 0.25
  course-weeks: 0.2
  brain-malformation: 0.2
  blueberry-muffin-rash: 0.2
  chorioretinitis: 0.14
  seizure: 0.1
  hydrops-fetalis: 0.04
