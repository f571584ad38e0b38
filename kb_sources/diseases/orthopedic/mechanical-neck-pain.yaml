# yaml-language-server: $schema=../../schema/disease.json
name: Mechanical neck pain
synonyms: [neck pain, nonspecific neck pain, cervicalgia, postural neck pain, tension neck syndrome]
icd10cm: [M54.2]
expected: 0.0008
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 18, to: 72}
sexes: {male: 1, female: 1.4}
urgency: routine
course: relapsing
risks:
  prolonged-screen-use: 3
  psychosocial-stress: 1.6
  repetitive-strain: 2.5
  sedentary: 1.8
findings:
  course-days: 0.42
  course-months: 0.2
  course-weeks: 0.32
  gradual-onset: 0.45
  muscle-tension: 0.48
  neck-muscle-tenderness: 0.75
  neck-pain: 0.95
  nsaid-response: 0.28
  occipital-headache: 0.25
  reduced-neck-motion: 0.68
  relief-with-rest: 0.35
  shoulder-pain: 0.38
  upper-back-pain: 0.3
  worse-late-in-day: 0.32
  worse-with-stress: 0.22
  worse-with-use: 0.38
