# yaml-language-server: $schema=../../schema/disease.json
name: Osteoma
synonyms: [ivory osteoma, skull osteoma, paranasal sinus osteoma]
mondo: MONDO:0005166
icd10cm: [D16.4]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.4, 65+: 0.8}
usual_ages: {from: 16, to: 72}
urgency: routine
course: chronic
findings:
  bony-mass: 0.88
  calcified-mass: 0.75
  circumscribed-mass: 0.72
  course-months: 0.94
  facial-swelling: 0.2
  hard-fixed-mass: 0.65
  headache: 0.25
  incidental-presentation: 0.42
  jaw-mass: 0.2
  nasal-congestion: 0.1
  painless-mass: 0.72
  proptosis: 0.06
  sclerotic-bone-lesions: 0.72
  sinus-pain: 0.15
  slow-growing-mass: 0.68
