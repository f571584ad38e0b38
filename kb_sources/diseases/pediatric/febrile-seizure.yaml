# yaml-language-server: $schema=../../schema/disease.json
name: Febrile seizure
synonyms: [febrile convulsion, simple febrile seizure, complex febrile seizure, fever fit]
icd10cm: [R56.0]
prior: 0.0011
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: acute
risks:
  prior-febrile-seizures: 60
  family-epilepsy: 4
  recent-vaccination: 2.5
  daycare-contact: 2.5
  recent-respiratory-infection: 3
findings:
  seizure: 0.95
  fever: 0.95
  course-hours: 0.88
  generalized-seizure: 0.82
  lasting-minutes: 0.72
  symptoms-resolved: 0.68
  high-fever: 0.62
  postictal-state: 0.62
  sudden-onset: 0.62
  tachycardia: 0.62
  rapid-recovery: 0.55
  rhinorrhea: 0.48
  cough: 0.4
  lethargy: 0.35
  fussiness: 0.35
  nasal-congestion: 0.32
  pharyngeal-erythema: 0.32
  leukocytosis: 0.32
  other-respiratory-virus: 0.32
  high-crp: 0.3
  decreased-activity: 0.3
  anorexia: 0.25
  poor-feeding: 0.24
  tachypnea: 0.22
  confusion: 0.22
  cyanosis: 0.2
  vomiting: 0.2
  otitis-media: 0.18
  hyponatremia: 0.18
  drooling: 0.17
  hhv-6: 0.17
  flushing: 0.15
  hypotonia: 0.15
  hyperglycemia: 0.15
  influenza-test: 0.14
  course-days: 0.12
  staring-spells: 0.12
  pallor: 0.12
  diarrhea: 0.11
  sore-throat: 0.1
  focal-seizure: 0.09
  prolonged-seizure: 0.08
  rash: 0.08
  urinary-incontinence: 0.06
