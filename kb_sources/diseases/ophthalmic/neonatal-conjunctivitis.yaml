# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal conjunctivitis
synonyms: [ophthalmia neonatorum, conjunctivitis of the newborn]
mondo: MONDO:0004854
icd10cm: [P39.1, A54.31]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.005, to: 0.07}
urgency: urgent
course: acute
broader: conjunctivitis
risks:
  maternal-infection: 15
  poor-prenatal-care: 8
findings:
  bilateral-red-eyes: 0.55
  chemosis: 0.35
  chlamydia: 0.28
  conjunctival-papillae: 0.25
  corneal-infiltrate: 0.02
  cough: 0.08
  course-days: 0.58
  course-hours: 0.4
  course-weeks: 0.04
  eye-discharge: 0.95
  eyelid-redness: 0.42
  eyelids-stuck-together: 0.58
  fussiness: 0.14
  gonococcus: 0.08
  gram-negative-diplococci: 0.08
  gram-positive-cocci: 0.22
  haemophilus-or-moraxella: 0.12
  hsv-test: 0.02
  lacrimation: 0.22
  lid-margin-crusting: 0.3
  nasal-congestion: 0.12
  newborn: 0.94
  periorbital-edema: 0.52
  purulent-eye-discharge: 0.78
  red-eye: 0.85
  staphylococcus-aureus: 0.18
  unilateral-eyelid-swelling: 0.2
  unilateral-red-eye: 0.3
  watery-eye-discharge: 0.2
