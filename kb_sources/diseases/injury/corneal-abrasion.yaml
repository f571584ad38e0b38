# yaml-language-server: $schema=../../schema/disease.json
name: Corneal abrasion
synonyms:
  - scratched cornea
  - scratched eye
  - traumatic corneal epithelial defect
  - corneal scratch
icd10cm: [S05.0]
expected: 0.0025
ages: {"<15": 0.8, 15-44: 1.6, 45-64: 1, 65+: 0.4}
usual_ages: {from: 4, to: 64}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
risks:
  contact-lens-use: 5
  metal-grinding: 20
findings:
  blepharospasm: 0.35
  blurred-vision: 0.4
  burning-pain: 0.15
  chemosis: 0.07
  corneal-foreign-body: 0.08
  corneal-staining: 0.93
  course-days: 0.1
  course-hours: 0.9
  embedded-foreign-body: 0.05
  eye-discharge: 0.3
  eye-foreign-body-sensation: 0.82
  eye-irritation: 0.87
  eye-movement-pain: 0.08
  eye-pain: 0.92
  eye-trauma: 0.78
  eyelid-pain: 0.1
  eyelid-redness: 0.1
  glare: 0.1
  headache: 0.07
  lacrimation: 0.78
  pain-waking-at-night: 0.06
  periorbital-headache: 0.06
  photophobia: 0.62
  red-eye: 0.8
  reduced-visual-acuity: 0.18
  rhinorrhea: 0.05
  severe-eye-pain: 0.22
  subconjunctival-blood: 0.05
  sudden-onset: 0.55
  unilateral-blurred-vision: 0.3
  unilateral-eyelid-swelling: 0.14
  unilateral-red-eye: 0.75
  watery-eye-discharge: 0.22
