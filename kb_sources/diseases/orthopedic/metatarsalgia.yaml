# yaml-language-server: $schema=../../schema/disease.json
name: Metatarsalgia
synonyms: [forefoot overload, primary metatarsalgia]
icd10cm: [M77.4]
expected: 0.00005
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.6, 65+: 1.1}
usual_ages: {from: 22, to: 76}
sexes: {male: 1, female: 2.3}
urgency: routine
course: chronic
risks:
  obesity: 1.5
  prolonged-standing: 2.5
  running-sport: 3
  tight-footwear: 4
findings:
  ball-of-foot-pain: 0.95
  bunion: 0.18
  burning-pain: 0.28
  callus: 0.48
  course-months: 0.52
  course-weeks: 0.42
  foot-swelling: 0.1
  gait-disturbance: 0.25
  gradual-onset: 0.7
  hammer-toes: 0.22
  metatarsal-tenderness: 0.72
  pain-with-shoes: 0.45
  pes-cavus: 0.14
  relief-with-rest: 0.65
  worse-standing: 0.6
  worse-with-use: 0.8
