# yaml-language-server: $schema=../../schema/disease.json
name: Foreign body on the eye
synonyms:
  - conjunctival foreign body
  - subtarsal foreign body
  - metal in the eye
  - foreign body in the eye
  - corneal rust ring
icd10cm: [T15]
expected: 0.001
ages: {"<15": 0.5, 15-44: 1.6, 45-64: 1.1, 65+: 0.3}
usual_ages: {from: 12, to: 62}
sexes: {male: 5, female: 1}
urgency: urgent
course: acute
causes:
  corneal-abrasion: 0.45
risks:
  dust-fume-exposure: 4
  metal-grinding: 120
  wood-dust-exposure: 10
findings:
  blepharospasm: 0.28
  blurred-vision: 0.3
  burning-pain: 0.12
  chemosis: 0.07
  corneal-foreign-body: 0.88
  corneal-infiltrate: 0.04
  corneal-staining: 0.62
  course-days: 0.17
  course-hours: 0.82
  course-weeks: 0.01
  embedded-foreign-body: 0.15
  eye-discharge: 0.3
  eye-foreign-body-sensation: 0.92
  eye-irritation: 0.92
  eye-movement-pain: 0.15
  eye-pain: 0.78
  eye-trauma: 0.58
  eyelid-pain: 0.15
  eyelid-redness: 0.08
  glare: 0.05
  headache: 0.05
  itchy-eyes: 0.08
  lacrimation: 0.75
  pain-waking-at-night: 0.07
  photophobia: 0.45
  red-eye: 0.8
  reduced-visual-acuity: 0.15
  severe-eye-pain: 0.15
  subconjunctival-blood: 0.05
  sudden-onset: 0.75
  unilateral-blurred-vision: 0.25
  unilateral-eyelid-swelling: 0.12
  unilateral-red-eye: 0.82
  uveitis: 0.06
  watery-eye-discharge: 0.22
