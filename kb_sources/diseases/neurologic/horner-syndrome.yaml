# yaml-language-server: $schema=../../schema/disease.json
name: Horner syndrome
synonyms:
  - Horner's syndrome
  - oculosympathetic palsy
  - Bernard-Horner syndrome
  - oculosympathetic paresis
mondo: MONDO:0001294
icd10cm: [G90.2]
expected: 0.000015
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 15, to: 76}
urgency: urgent
course: acute
risks:
  central-venous-catheter: 5
  known-lung-cancer: 8
  neck-manipulation: 25
  neck-trauma: 20
  prior-lung-surgery: 15
  prior-neck-surgery: 20
findings:
  apical-lung-mass: 0.08
  arm-pain: 0.07
  blurred-vision: 0.08
  cervical-artery-flap: 0.1
  course-days: 0.32
  course-hours: 0.28
  course-months: 0.18
  course-weeks: 0.22
  dilated-pupil: 0.55
  enophthalmos: 0.22
  facial-pain: 0.08
  flushing: 0.08
  hand-numbness: 0.05
  headache: 0.22
  hoarseness: 0.05
  horner-syndrome: 0.95
  incidental-presentation: 0.17
  lateral-medullary-infarct: 0.05
  miosis: 0.85
  nasal-congestion: 0.06
  neck-mass: 0.07
  neck-pain: 0.18
  periorbital-headache: 0.12
  posterior-mediastinal-mass: 0.03
  ptosis: 0.9
  reduced-sweating: 0.42
  shoulder-pain: 0.08
  sluggish-pupils: 0.2
  sudden-onset: 0.35
  unilateral-headache: 0.15
  unilateral-red-eye: 0.1
