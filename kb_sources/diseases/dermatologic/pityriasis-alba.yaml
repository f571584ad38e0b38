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
  family-atopy: 2
  known-atopy: 2.5
  known-eczema: 5
  sun-exposure: 2.5
findings:
  arm-rash: 0.25
  course-days: 0.03
  course-months: 0.62
  course-weeks: 0.35
  dry-skin: 0.55
  eczematous-rash: 0.15
  erythematous-patches: 0.15
  facial-rash: 0.82
  fine-scaling-macules: 0.62
  follicular-hyperkeratosis: 0.12
  gradual-onset: 0.55
  hypopigmented-patches: 0.95
  incidental-presentation: 0.2
  itchy-rash: 0.18
  nonitchy-rash: 0.62
  nummular-patches: 0.15
  progressive-course: 0.15
  pruritus: 0.22
  recurrent-rash: 0.2
  scaly-rash: 0.65
  seasonal-pattern: 0.32
  sun-exposed-site-lesion: 0.35
  symptoms-since-childhood: 0.1
  truncal-rash: 0.1
