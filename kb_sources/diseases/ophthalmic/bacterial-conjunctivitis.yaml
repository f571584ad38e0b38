# yaml-language-server: $schema=../../schema/disease.json
name: Bacterial conjunctivitis
synonyms:
  - purulent conjunctivitis
  - mucopurulent conjunctivitis
  - bacterial pink eye
  - gonococcal conjunctivitis
  - neonatal bacterial conjunctivitis
mondo: MONDO:0006668
icd10cm: [H10.02]
expected: 0.0015
ages: {"<15": 4, 15-44: 0.8, 45-64: 0.5, 65+: 0.4}
usual_ages: {from: 0.5, to: 72}
urgency: routine
course: acute
broader: conjunctivitis
risks:
  contact-lens-use: 2
  daycare-contact: 4
  newborn: 2.5
  sick-contact: 2.5
findings:
  bilateral-red-eyes: 0.44
  blurred-vision: 0.12
  chemosis: 0.18
  chlamydia: 0.02
  conjunctival-papillae: 0.45
  cough: 0.15
  course-days: 0.47
  course-hours: 0.5
  course-weeks: 0.03
  ear-pain: 0.08
  eye-discharge: 0.93
  eye-foreign-body-sensation: 0.35
  eye-irritation: 0.55
  eye-pain: 0.15
  eyelid-redness: 0.22
  eyelids-stuck-together: 0.75
  fever: 0.1
  fluctuating-vision: 0.1
  fussiness: 0.07
  gonococcus: 0.01
  gram-negative-diplococci: 0.03
  gram-positive-cocci: 0.35
  haemophilus-or-moraxella: 0.38
  itchy-eyes: 0.22
  lacrimation: 0.32
  lid-margin-crusting: 0.38
  nasal-congestion: 0.2
  otitis-media: 0.14
  periorbital-edema: 0.32
  photophobia: 0.06
  pneumococcus: 0.16
  preauricular-lymphadenopathy: 0.05
  purulent-eye-discharge: 0.85
  red-eye: 0.92
  rhinorrhea: 0.25
  staphylococcus-aureus: 0.16
  sudden-onset: 0.35
  unilateral-eyelid-swelling: 0.15
  unilateral-red-eye: 0.5
  worse-in-morning: 0.25
