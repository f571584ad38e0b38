# yaml-language-server: $schema=../../schema/disease.json
name: Entropion
synonyms: [inturned eyelid, trichiasis, involutional entropion]
mondo: MONDO:0001519
icd10cm: [H02.00, H02.03, H02.05]
expected: 0.00003
ages: {"<15": 0.08, 15-44: 0.1, 45-64: 0.6, 65+: 4}
usual_ages: {from: 57, to: 90}
urgency: routine
course: chronic
findings:
  blepharospasm: 0.18
  blurred-vision: 0.18
  conjunctival-scarring: 0.18
  corneal-clouding: 0.08
  corneal-infiltrate: 0.04
  corneal-staining: 0.3
  course-days: 0.1
  course-hours: 0.02
  course-months: 0.63
  course-weeks: 0.25
  dry-eyes: 0.15
  eye-discharge: 0.3
  eye-foreign-body-sensation: 0.85
  eye-irritation: 0.85
  eye-pain: 0.3
  eyelid-pain: 0.15
  eyelid-redness: 0.2
  gradual-onset: 0.35
  itchy-eyes: 0.12
  lacrimation: 0.7
  misdirected-lashes: 0.95
  photophobia: 0.3
  punctate-keratopathy: 0.5
  red-eye: 0.6
  reduced-visual-acuity: 0.12
  watery-eye-discharge: 0.35
