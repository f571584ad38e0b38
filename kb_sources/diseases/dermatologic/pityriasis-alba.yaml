# yaml-language-server: $schema=../../schema/disease.json
name: Pityriasis alba
synonyms: [pityriasis simplex faciei, pityriasis sicca alba]
mondo: MONDO:0024349
icd10cm: [L30.5]
expected: 0.00001
ages: {"<15": 5, 15-44: 0.5, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 3, to: 17}
urgency: routine
course: chronic
risks:
  known-atopy: 2.5
  known-eczema: 5
  sun-exposure: 2.5
findings:
  arm-rash: 0.25
  course-months: 0.62
  course-weeks: 0.35
  dry-skin: 0.55
  erythematous-patches: 0.15
  facial-rash: 0.82
  fine-scaling-macules: 0.62
  gradual-onset: 0.55
  hypopigmented-patches: 0.95
  itchy-rash: 0.18
  nonitchy-rash: 0.62
  nummular-patches: 0.15
  pruritus: 0.22
  recurrent-rash: 0.2
  seasonal-pattern: 0.32
