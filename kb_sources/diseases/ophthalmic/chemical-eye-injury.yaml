# yaml-language-server: $schema=../../schema/disease.json
name: Chemical eye injury
synonyms: [chemical eye burn, ocular chemical burn, alkali burn of the eye, chemical conjunctivitis]
icd10cm: [T26.6, T26.9, H10.21]
expected: 0.00012
ages: {"<15": 0.8, 15-44: 1.6, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 2, to: 64}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  caustic-exposure: 60
  eye-trauma: 8
findings:
  blepharospasm: 0.45
  blurred-vision: 0.6
  chemical-splash-in-eye: 0.94
  chemosis: 0.35
  corneal-clouding: 0.18
  corneal-staining: 0.6
  course-hours: 0.95
  eye-foreign-body-sensation: 0.48
  eye-irritation: 0.75
  eye-pain: 0.88
  eyelid-redness: 0.35
  high-eye-pressure: 0.08
  lacrimation: 0.8
  photophobia: 0.48
  red-eye: 0.92
  reduced-visual-acuity: 0.4
  sudden-onset: 0.75
