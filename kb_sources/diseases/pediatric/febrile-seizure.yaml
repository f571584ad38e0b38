# yaml-language-server: $schema=../../schema/disease.json
name: Febrile seizure
synonyms: [febrile convulsion, simple febrile seizure, complex febrile seizure, fever fit]
icd10cm: [R56.0]
expected: 0.0011
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.6, to: 4.5}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: relapsing
risks:
  family-similar-illness: 3
  prior-febrile-seizures: 60
  family-epilepsy: 4
  recent-vaccination: 2.5
  daycare-contact: 2.5
  recent-respiratory-infection: 3
findings:
  altered-mental-status: 0.65
  anorexia: 0.25
  bulging-eardrum: 0.14
  chills: 0.12
  clear-rhinorrhea: 0.22
  confusion: 0.22
  cough: 0.4
  course-days: 0.12
  course-hours: 0.88
  cyanosis: 0.2
  decreased-activity: 0.3
  dehydration: 0.07
  diarrhea: 0.11
  drooling: 0.17
  ear-tugging: 0.07
  enlarged-tonsils: 0.15
  fever: 0.95
  flushing: 0.15
  focal-seizure: 0.09
  fussiness: 0.35
  generalized-seizure: 0.82
  hhv-6: 0.17
  high-crp: 0.3
  high-fever: {rate: 0.357, source: NHAMCS 2016-2021 without 2019, n: 55}  # written as 0.62
  hyperglycemia: 0.15
  hyponatremia: 0.18
  hypotonia: 0.15
  increased-tone: 0.3
  influenza-test: 0.14
  lasting-minutes: 0.72
  lethargy: 0.35
  leukocytosis: 0.32
  myoclonus: 0.15
  nasal-congestion: 0.32
  other-respiratory-virus: 0.32
  otitis-media: 0.18
  pallor: 0.12
  pharyngeal-erythema: 0.32
  poor-feeding: 0.24
  postictal-state: 0.62
  prolonged-seizure: 0.08
  rapid-recovery: 0.55
  rash: 0.08
  rhinorrhea: 0.48
  seizure: 0.95
  sore-throat: 0.1
  staring-spells: 0.12
  sudden-onset: 0.62
  symptoms-resolved: 0.68
  syncope: 0.1
  tachycardia: 0.62
  tachypnea: 0.22
  tongue-biting: 0.02
  urinary-incontinence: 0.06
  vomiting: 0.2
