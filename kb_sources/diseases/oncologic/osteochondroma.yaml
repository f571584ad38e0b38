# yaml-language-server: $schema=../../schema/disease.json
name: Osteochondroma
synonyms: [osteocartilaginous exostosis, solitary exostosis, hereditary multiple exostoses, multiple osteochondromas]
icd10cm: [D16]
expected: 0.000025
ages: {"<15": 2.6, 15-44: 1.3, 45-64: 0.2, 65+: 0.08}
usual_ages: {from: 5, to: 42}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 20
findings:
  bland-cytology: 0.55
  bone-bowing: 0.07
  bone-pain: 0.27
  bone-scan-uptake: 0.45
  bony-exostosis: 0.95
  bony-mass: 0.85
  calcified-mass: 0.3
  cartilaginous-tumor-histology: 0.55
  chest-wall-mass: 0.06
  chondroid-matrix: 0.22
  cord-compression-on-imaging: 0.03
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.11
  foot-pain: 0.06
  gait-disturbance: 0.09
  hard-fixed-mass: 0.72
  hip-pain: 0.08
  incidental-presentation: 0.28
  knee-pain: 0.25
  knee-swelling: 0.14
  leg-length-difference: 0.07
  leg-pain: 0.2
  limb-deformity: 0.13
  limb-swelling: 0.25
  local-tenderness: 0.17
  malocclusion: 0.03
  painful-mass: 0.2
  painless-mass: 0.62
  paresthesia: 0.08
  popliteal-mass: 0.05
  reduced-joint-motion: 0.22
  scapular-winging: 0.03
  short-stature: 0.07
  shoulder-pain: 0.09
  slow-growing-mass: 0.58
  unilateral-leg-swelling: 0.1
  worse-with-use: 0.22
