# yaml-language-server: $schema=../../schema/disease.json
name: Photokeratitis
synonyms: [ultraviolet keratitis, arc eye, welder's flash, snow blindness]
mondo: MONDO:0001760
icd10cm: [H16.13]
expected: 0.00004
ages: {"<15": 0.15, 15-44: 2, 45-64: 0.8, 65+: 0.1}
usual_ages: {from: 17, to: 60}
sexes: {male: 6, female: 1}
urgency: urgent
course: acute
risks:
  high-altitude: 10
  metal-grinding: 8
  sun-exposure: 4
findings:
  bilateral-red-eyes: 0.85
  blepharospasm: 0.48
  blurred-vision: 0.5
  burning-pain: 0.35
  central-facial-erythema: 0.15
  chemosis: 0.2
  corneal-staining: 0.75
  course-days: 0.05
  course-hours: 0.95
  eye-foreign-body-sensation: 0.78
  eye-irritation: 0.88
  eye-pain: 0.92
  eyelid-redness: 0.25
  halos: 0.1
  headache: 0.15
  lacrimation: 0.8
  miosis: 0.1
  pain-waking-at-night: 0.35
  periorbital-edema: 0.22
  photophobia: 0.82
  punctate-keratopathy: 0.85
  red-eye: 0.92
  reduced-visual-acuity: 0.3
  severe-eye-pain: 0.5
  skin-burning: 0.12
  sudden-onset: 0.45
  symptoms-worse-at-night: 0.3
  ultraviolet-eye-exposure: 0.9
  watery-eye-discharge: 0.3
