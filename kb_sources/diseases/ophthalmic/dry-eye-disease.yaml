# yaml-language-server: $schema=../../schema/disease.json
name: Dry eye disease
synonyms:
  - dry eye syndrome
  - dry eyes
  - keratoconjunctivitis sicca
  - dysfunctional tear syndrome
  - evaporative dry eye
mondo: MONDO:0006733
icd10cm: [H04.12, H16.22]
expected: 0.0001
ages: {"<15": 0.08, 15-44: 0.7, 45-64: 1.4, 65+: 2}
usual_ages: {from: 26, to: 82}
sexes: {male: 1, female: 2.2}
urgency: routine
course: chronic
risks:
  anticholinergic-use: 2
  contact-lens-use: 2.5
  known-rheumatoid-arthritis: 3
  known-sjogren-or-scleroderma: 15
  postmenopausal: 1.8
  prior-stem-cell-transplant: 8
  prolonged-screen-use: 3
  recent-eye-surgery: 3
  retinoid-use: 4
  ssri-use: 1.5
findings:
  ana-positive: 0.12
  anti-ro: 0.06
  bilateral-red-eyes: 0.45
  blurred-near-vision: 0.15
  blurred-vision: 0.42
  burning-pain: 0.25
  corneal-staining: 0.38
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.17
  dry-eyes: 0.92
  dry-mouth: 0.14
  episodic-course: 0.25
  eye-discharge: 0.22
  eye-foreign-body-sensation: 0.7
  eye-irritation: 0.82
  eye-pain: 0.25
  eye-strain: 0.48
  eyelid-redness: 0.12
  eyelids-stuck-together: 0.08
  fluctuating-vision: 0.48
  glare: 0.15
  gradual-onset: 0.72
  headache: 0.1
  itchy-eyes: 0.3
  keratitis: 0.3
  lacrimation: 0.35
  lid-margin-crusting: 0.18
  meibomian-plugging: 0.55
  photophobia: 0.32
  progressive-course: 0.36
  punctate-keratopathy: 0.58
  reduced-corneal-sensation: 0.08
  schirmer-test: 0.55
  short-tear-breakup: 0.85
  watery-eye-discharge: 0.15
  worse-in-morning: 0.14
  worse-late-in-day: 0.42
  worse-with-cold: 0.15
