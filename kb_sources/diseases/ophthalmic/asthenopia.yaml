# yaml-language-server: $schema=../../schema/disease.json
name: Asthenopia
synonyms: [eye strain, digital eye strain, computer vision syndrome, eyestrain]
mondo: MONDO:0000950
icd10cm: [H53.14]
expected: 0.00003
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 1, 65+: 0.3}
usual_ages: {from: 11, to: 62}
urgency: routine
course: relapsing
risks:
  contact-lens-use: 1.6
  sedentary: 1.8
findings:
  bilateral-red-eyes: 0.18
  blurred-distance-vision: 0.18
  blurred-near-vision: 0.3
  blurred-vision: 0.55
  course-days: 0.08
  course-months: 0.55
  course-weeks: 0.38
  diplopia: 0.08
  dry-eyes: 0.48
  episodic-course: 0.3
  eye-foreign-body-sensation: 0.22
  eye-irritation: 0.5
  eye-pain: 0.25
  eye-strain: 0.93
  fatigue: 0.25
  fluctuating-vision: 0.32
  frontal-headache: 0.52
  glare: 0.15
  gradual-onset: 0.45
  headache: 0.6
  itchy-eyes: 0.14
  lacrimation: 0.22
  neck-pain: 0.28
  photophobia: 0.18
  pinhole-improvement: 0.18
  poor-concentration: 0.18
  prolonged-screen-use: 0.78
  relief-with-rest: 0.52
  retro-orbital-pain: 0.15
  short-tear-breakup: 0.3
  shoulder-pain: 0.16
  worse-late-in-day: 0.58
  worse-with-use: 0.25
