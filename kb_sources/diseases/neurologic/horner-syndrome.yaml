# yaml-language-server: $schema=../../schema/disease.json
name: Horner syndrome
synonyms:
  - Horner's syndrome
  - oculosympathetic palsy
  - Bernard-Horner syndrome
  - oculosympathetic paresis
mondo: MONDO:0001294
icd10cm: [G90.2]
prior: 0.000015
ages: {"<15": 0.5, 15-44: 1, 45-64: 1.3, 65+: 1.1}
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
  headache: 0.22
  horner-syndrome: 0.95
  miosis: 0.85
  neck-mass: 0.07
  neck-pain: 0.18
  ptosis: 0.9
  reduced-sweating: 0.42
  shoulder-pain: 0.08
  unilateral-red-eye: 0.1
