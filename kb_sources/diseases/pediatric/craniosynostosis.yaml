# yaml-language-server: $schema=../../schema/disease.json
name: Craniosynostosis
synonyms: [premature suture fusion, sagittal synostosis, scaphocephaly, trigonocephaly]
mondo: MONDO:0015469
icd10cm: [Q75.0]
expected: 0.000004
ages: {"<15": 6, 15-44: 0.01, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.02, to: 2}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  family-skeletal-disorder: 5
findings:
  abnormal-skull-shape: 0.95
  bony-mass: 0.15
  course-days: 0.05
  course-months: 0.65
  course-weeks: 0.3
  developmental-delay: 0.15
  dysmorphic-features: 0.28
  eye-misalignment: 0.12
  flat-back-of-head: 0.1
  flat-facial-profile: 0.1
  frontal-bossing: 0.45
  fused-digits: 0.08
  fused-skull-suture: 0.9
  fussiness: 0.14
  headache: 0.05
  hypertelorism: 0.12
  incidental-presentation: 0.25
  macrocephaly: 0.18
  microcephaly: 0.12
  onset-at-birth: 0.65
  papilledema: 0.06
  polydactyly: 0.05
  poor-feeding: 0.07
  progressive-course: 0.35
  proptosis: 0.1
  raised-pressure-signs: 0.03
  snoring: 0.07
  speech-delay: 0.1
  vomiting: 0.04
