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
  eye-trauma: 8
findings:
  acute-distress: 0.2
  anxiety: 0.15
  bilateral-red-eyes: 0.32
  blepharospasm: 0.45
  blurred-vision: 0.6
  burning-pain: 0.5
  chemical-splash-in-eye: 0.94
  chemosis: 0.35
  conjunctival-scarring: 0.03
  corneal-clouding: 0.18
  corneal-foreign-body: 0.05
  corneal-pannus: 0.1
  corneal-staining: 0.6
  corrosive-on-skin: 0.15
  course-days: 0.05
  course-hours: 0.95
  eye-discharge: 0.3
  eye-foreign-body-sensation: 0.48
  eye-irritation: 0.75
  eye-pain: 0.88
  eyelid-pain: 0.2
  eyelid-redness: 0.35
  headache: 0.08
  high-eye-pressure: 0.08
  lacrimation: 0.8
  periorbital-edema: 0.35
  photophobia: 0.48
  profound-vision-loss: 0.05
  punctate-keratopathy: 0.35
  red-eye: 0.92
  reduced-visual-acuity: 0.4
  severe-eye-pain: 0.38
  skin-burning: 0.18
  skin-erythema: 0.18
  subconjunctival-blood: 0.05
  sudden-onset: 0.75
  unilateral-blurred-vision: 0.38
  unilateral-eyelid-swelling: 0.22
  unilateral-red-eye: 0.6
  uveitis: 0.08
  watery-eye-discharge: 0.25
