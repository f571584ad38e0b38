# yaml-language-server: $schema=../../schema/disease.json
name: Bacterial keratitis
synonyms:
  - contact lens keratitis
  - Pseudomonas keratitis
  - bacterial corneal ulcer
mondo: MONDO:0004577
icd10cm: [H16.0]
expected: 0.00011
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1, 65+: 1}
usual_ages: {from: 17, to: 78}
urgency: emergency
course: acute
broader: keratitis
causes:
  endophthalmitis: 0.01
risks:
  contact-lens-use: 16
  eye-trauma: 20
  known-diabetes: 1.4
  known-immunocompromise: 2
  recent-eye-surgery: 6
  steroid-eye-drops: 15
  swimming: 2
findings:
  anterior-chamber-pus: 0.25
  antibiotic-failure: 0.15
  bacteria-isolated: 0.55
  blepharospasm: 0.22
  chemosis: 0.22
  coagulase-negative-staphylococci: 0.18
  corneal-clouding: 0.52
  corneal-infiltrate: 0.92
  corneal-staining: 0.88
  corneal-steepening: 0.05
  course-days: 0.54
  course-hours: 0.38
  course-months: 0.01
  course-weeks: 0.07
  eye-discharge: 0.62
  eye-foreign-body-sensation: 0.58
  eye-pain: 0.92
  eyelid-redness: 0.2
  eyelids-stuck-together: 0.15
  gram-negative-rods: 0.3
  gram-positive-cocci: 0.4
  gram-positive-rods: 0.02
  headache: 0.12
  high-eye-pressure: 0.1
  keratitis: 0.93
  lacrimation: 0.62
  monocular-vision-loss: 0.42
  photophobia: 0.72
  pneumococcus: 0.08
  profound-vision-loss: 0.24
  pseudomonas: 0.28
  purulent-eye-discharge: 0.48
  rapid-progression: 0.3
  reduced-visual-acuity: 0.68
  seidel-sign: 0.04
  severe-eye-pain: 0.42
  staphylococcus-aureus: 0.16
  sudden-onset: 0.35
  unilateral-blurred-vision: 0.65
  unilateral-eyelid-swelling: 0.35
  unilateral-red-eye: 0.9
  uveitis: 0.52
  vision-loss: 0.55
