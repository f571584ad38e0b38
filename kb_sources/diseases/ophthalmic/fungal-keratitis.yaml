# yaml-language-server: $schema=../../schema/disease.json
name: Fungal keratitis
synonyms: [keratomycosis, mycotic keratitis, fungal corneal ulcer]
mondo: MONDO:0033821
icd10cm: [H16.06]
expected: 0.000006
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 20, to: 76}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
broader: keratitis
risks:
  contact-lens-use: 5
  eye-trauma: 40
  known-diabetes: 1.6
  rural-residence: 3
  soil-exposure: 4
  steroid-eye-drops: 20
findings:
  anterior-chamber-pus: 0.45
  antibiotic-failure: 0.55
  aspergillus: 0.25
  blepharospasm: 0.18
  candida: 0.1
  chemosis: 0.15
  corneal-clouding: 0.5
  corneal-infiltrate: 0.94
  corneal-staining: 0.75
  course-days: 0.45
  course-months: 0.05
  course-weeks: 0.5
  eye-discharge: 0.3
  eye-foreign-body-sensation: 0.5
  eye-pain: 0.85
  fungal-hyphae: 0.75
  fusarium-scedosporium: 0.4
  gradual-onset: 0.55
  headache: 0.12
  high-eye-pressure: 0.1
  keratitis: 0.95
  lacrimation: 0.55
  monocular-vision-loss: 0.5
  photophobia: 0.6
  profound-vision-loss: 0.35
  progressive-course: 0.5
  purulent-eye-discharge: 0.18
  reduced-visual-acuity: 0.85
  seidel-sign: 0.06
  septate-hyphae: 0.55
  severe-eye-pain: 0.25
  unilateral-blurred-vision: 0.7
  unilateral-eyelid-swelling: 0.22
  unilateral-red-eye: 0.92
  uveitis: 0.55
