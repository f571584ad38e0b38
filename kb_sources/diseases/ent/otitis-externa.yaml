# yaml-language-server: $schema=../../schema/disease.json
name: Otitis externa
synonyms:
  - swimmer's ear
  - external otitis
  - ear canal infection
  - acute otitis externa
  - outer ear infection
  - otomycosis
mondo: MONDO:0004795
icd10cm: [H60.3, H60.5, H60.9]
expected: 0.0023
ages: {"<15": 1.7, 15-44: 1.2, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 5, to: 72}
urgency: routine
course: acute
risks:
  cotton-swab-use: 8
  freshwater-exposure: 5
  known-diabetes: 1.4
  known-eczema: 2
  known-psoriasis: 1.7
  seawater-exposure: 4
  swimming: 12
findings:
  aspergillus: 0.05
  bloody-ear-discharge: 0.04
  candida: 0.04
  cervical-lymphadenopathy: 0.1
  conductive-hearing-loss: 0.25
  course-days: 0.61
  course-hours: 0.3
  course-months: 0.02
  course-weeks: 0.07
  dizziness: 0.04
  ear-canal-debris: 0.6
  ear-discharge: 0.55
  ear-fullness: 0.48
  ear-pain: 0.92
  ear-tugging: 0.1
  facial-pain: 0.1
  fever: 0.08
  headache: 0.1
  hearing-loss: 0.35
  insomnia: 0.14
  itchy-ear: 0.52
  jaw-pain: 0.14
  malaise: 0.07
  otitis-media: 0.28
  pain-waking-at-night: 0.15
  painful-chewing: 0.2
  postauricular-lymphadenopathy: 0.08
  preauricular-lymphadenopathy: 0.14
  pruritus: 0.15
  pseudomonas: 0.42
  purulent-ear-discharge: 0.38
  red-swollen-auricle: 0.13
  scaly-rash: 0.06
  severe-ear-pain: 0.22
  skin-crusting: 0.08
  skin-erythema: 0.2
  staphylococcus-aureus: 0.2
  swollen-ear-canal: 0.92
  tender-lymphadenopathy: 0.1
  tinnitus: 0.08
  tragal-tenderness: 0.85
  unilateral-hearing-loss: 0.3
