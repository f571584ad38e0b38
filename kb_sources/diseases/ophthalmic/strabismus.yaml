# yaml-language-server: $schema=../../schema/disease.json
name: Strabismus
synonyms:
  - squint
  - crossed eyes
  - esotropia
  - exotropia
  - ocular misalignment
  - wall-eye
mondo: MONDO:0003432
icd10cm: [H50]
expected: 0.000025
ages: {"<15": 6, 15-44: 0.4, 45-64: 0.3, 65+: 0.4}
usual_ages: {from: 0.4, to: 55}
urgency: routine
course: chronic
risks:
  family-eye-disease: 4
  hyperopia: 7
  known-cerebral-palsy: 10
  known-down-syndrome: 8
  low-birth-weight: 3
  premature-birth: 4
findings:
  abduction-deficit: 0.06
  abnormal-cover-test: 0.92
  amblyopia: 0.45
  astigmatism: 0.25
  blurred-vision: 0.18
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.86
  course-weeks: 0.1
  developmental-delay: 0.08
  diplopia: 0.22
  episodic-course: 0.3
  eye-misalignment: 0.95
  eye-strain: 0.25
  frontal-headache: 0.06
  gradual-onset: 0.4
  headache: 0.12
  incidental-presentation: 0.15
  myopia: 0.15
  neck-twisting: 0.1
  nystagmus: 0.07
  onset-at-birth: 0.15
  ophthalmoplegia: 0.14
  photophobia: 0.1
  reduced-visual-acuity: 0.35
  symptoms-since-childhood: 0.55
  worse-late-in-day: 0.25
