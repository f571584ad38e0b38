# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Conjunctivitis
synonyms: [pink eye, pinkeye, acute conjunctivitis, infective conjunctivitis, infectious conjunctivitis]
mondo: MONDO:0003799
icd10cm: [H10.9]
prior: 0.00015  # its codes mostly count patients of other entries
ages: {"<15": 2.4, 15-44: 0.82, 45-64: 0.47, 65+: 0.29}
usual_ages: {from: 0.5, to: 72}
urgency: routine
course: acute
risks:
  allergen-exposure: 1.4
  contact-lens-use: 1.3
  daycare-contact: 2.9
  newborn: 1.4
  recent-respiratory-infection: 1.9
  sick-contact: 3.3
  swimming: 1.4
findings:
  allergen-specific-ige: 0.1
  antibiotic-failure: 0.057
  bilateral-red-eyes: 0.54
  blurred-vision: 0.12
  cervical-lymphadenopathy: 0.047
  chemosis: 0.23
  clear-rhinorrhea: 0.067
  conjunctival-follicles: 0.34
  conjunctival-papillae: 0.25
  cough: 0.2
  course-days: 0.51
  course-hours: 0.4
  course-weeks: 0.066
  episodic-course: 0.059
  eye-discharge: 0.85
  eye-foreign-body-sensation: 0.43
  eye-irritation: 0.61
  eye-pain: {rate: 0.25, source: NHAMCS 2016-2021 without 2019, n: 136}  # written as 0.21
  eyelid-redness: 0.2
  eyelids-stuck-together: 0.47
  fever: 0.12
  gram-positive-cocci: 0.14
  haemophilus-or-moraxella: 0.15
  headache: 0.047
  high-ige: 0.059
  itchy-eyes: 0.38
  itchy-nose: 0.059
  lacrimation: 0.57
  lid-margin-crusting: 0.15
  malaise: 0.076
  nasal-congestion: 0.29
  other-respiratory-virus: 0.31
  otitis-media: 0.054
  periorbital-edema: 0.36
  pharyngeal-erythema: 0.095
  photophobia: 0.13
  pneumococcus: 0.062
  preauricular-lymphadenopathy: 0.2
  punctate-keratopathy: 0.075
  purulent-eye-discharge: 0.38
  red-eye: 0.93
  rhinorrhea: 0.3
  seasonal-pattern: 0.073
  sneezing: 0.13
  sore-throat: 0.15
  staphylococcus-aureus: 0.062
  sudden-onset: 0.3
  unilateral-eyelid-swelling: 0.11
  unilateral-red-eye: 0.4
  watery-eye-discharge: 0.44
  worse-in-morning: 0.097
