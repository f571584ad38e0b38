# yaml-language-server: $schema=../../schema/disease.json
name: Viral conjunctivitis
synonyms:
  - adenoviral conjunctivitis
  - epidemic keratoconjunctivitis
mondo: MONDO:0043541
icd10cm: [B30, H10.3]
expected: 0.002
ages: {"<15": 2.5, 15-44: 1.1, 45-64: 0.6, 65+: 0.35}
usual_ages: {from: 3, to: 66}
urgency: routine
course: acute
broader: conjunctivitis
risks:
  daycare-contact: 3
  healthcare-worker: 1.5
  recent-respiratory-infection: 4
  sick-contact: 6
  swimming: 2
findings:
  antibiotic-failure: 0.12
  bilateral-red-eyes: 0.55
  blurred-vision: 0.13
  cervical-lymphadenopathy: 0.1
  chemosis: 0.22
  conjunctival-follicles: 0.68
  conjunctival-scarring: 0.04
  corneal-infiltrate: 0.06
  cough: 0.28
  course-days: 0.57
  course-hours: 0.38
  course-weeks: 0.05
  eye-discharge: 0.85
  eye-foreign-body-sensation: 0.55
  eye-irritation: 0.68
  eye-pain: {rate: 0.304, source: NHAMCS 2016-2021 without 2019, n: 87}  # written as 0.14
  eyelid-redness: 0.2
  eyelids-stuck-together: 0.35
  fever: 0.18
  headache: 0.1
  itchy-eyes: 0.35
  lacrimation: 0.72
  malaise: 0.16
  nasal-congestion: 0.32
  other-respiratory-virus: 0.65
  periorbital-edema: 0.35
  pharyngeal-erythema: 0.2
  photophobia: 0.18
  preauricular-lymphadenopathy: 0.38
  punctate-keratopathy: 0.14
  purulent-eye-discharge: 0.1
  red-eye: 0.95
  rhinorrhea: 0.42
  sneezing: 0.12
  sore-throat: 0.32
  subconjunctival-blood: 0.08
  sudden-onset: 0.35
  unilateral-eyelid-swelling: 0.12
  unilateral-red-eye: 0.42
  watery-eye-discharge: 0.75
  bradycardia: {rate: 0.146, source: NHAMCS 2016-2021 without 2019, n: 44}  # added by counting
