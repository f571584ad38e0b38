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
  corn-with-core: 0.12
  course-days: 0.08
  course-months: 0.52
  course-weeks: 0.38
  first-step-pain: 0.1
  flat-feet: 0.14
  foot-pain: 0.95
  foot-swelling: 0.1
  gait-disturbance: 0.25
  gradual-onset: 0.7
  hammer-toes: 0.22
  local-tenderness: 0.75
  mechanical-joint-pain: 0.35
  metatarsal-tenderness: 0.5
  mulder-sign: 0.04
  nsaid-response: 0.2
  pain-with-shoes: 0.45
  paresthesia: 0.1
  pes-cavus: 0.14
  progressive-course: 0.25
  relief-with-rest: 0.65
  unable-to-bear-weight: 0.22
  worse-late-in-day: 0.28
  worse-standing: 0.6
  worse-with-use: 0.8
