# yaml-language-server: $schema=../../schema/disease.json
name: Dental caries
synonyms:
  - tooth decay
  - dental cavity
  - caries
  - early childhood caries
mondo: MONDO:0005276
icd10cm: [K02]
expected: 0.0025
ages: {"<15": 0.6, 15-44: 2, 45-64: 0.8, 65+: 0.2}
usual_ages: {from: 3, to: 70}
urgency: routine
course: chronic
causes:
  periapical-abscess: 0.08
  pulpitis: 0.25
risks:
  amphetamine-use: 5
  anticholinergic-use: 1.4
  homeless-or-prison: 2.5
  known-sjogren-or-scleroderma: 4
  neck-radiation: 4
  poor-diet: 2
  smoking: 1.8
findings:
  bad-taste: 0.12
  broken-tooth: 0.22
  course-days: 0.37
  course-hours: 0.13
  course-months: 0.28
  course-weeks: 0.22
  crown-lucency: 0.88
  dental-calculus: 0.45
  dental-pain: 0.75
  dry-mouth: 0.12
  ear-pain: 0.06
  enamel-defects: 0.08
  episodic-course: 0.2
  facial-pain: {rate: 0.106, source: NHAMCS 2016-2021 without 2019, n: 171}  # written as 0.07
  gradual-onset: 0.4
  gum-bleeding: 0.15
  gum-pus: 0.03
  gum-recession: 0.12
  gum-swelling: 0.18
  halitosis: 0.25
  headache: 0.07
  incidental-presentation: 0.2
  insomnia: 0.08
  jaw-pain: 0.18
  lingering-tooth-pain: 0.1
  maxillary-toothache: 0.3
  mouth-pain: 0.25
  nonvital-tooth: 0.06
  pain-waking-at-night: 0.08
  painful-chewing: 0.35
  periapical-lucency: 0.06
  poor-dentition: 0.95
  progressive-course: 0.2
  seconds-long-pain: 0.15
  severe-pain: 0.1
  symptoms-with-hot-or-cold-drinks: 0.25
  throbbing-tooth-pain: 0.18
  tooth-cavity: 0.93
  tooth-percussion-tenderness: 0.2
  tooth-sensitivity: 0.62
