# yaml-language-server: $schema=../../schema/disease.json
name: Dry socket
synonyms:
  - alveolar osteitis
  - fibrinolytic alveolitis
  - alveolitis of the jaw
  - post-extraction socket pain
mondo: MONDO:0001752
icd10cm: [M27.3]
expected: 0.00011
ages: {"<15": 0.05, 15-44: 2.2, 45-64: 0.7, 65+: 0.2}
usual_ages: {from: 18, to: 60}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: acute
risks:
  oral-contraceptive-use: 2
  smoking: 2.7
findings:
  altered-taste: 0.1
  anorexia: 0.12
  bad-taste: 0.52
  course-days: 0.57
  course-hours: 0.42
  course-weeks: 0.01
  dental-pain: 0.78
  ear-pain: 0.42
  empty-socket: 0.88
  exposed-jaw-bone: 0.42
  facial-pain: 0.25
  facial-swelling: 0.1
  fragmented-sleep: 0.2
  gum-bleeding: 0.1
  gum-swelling: 0.35
  halitosis: 0.52
  headache: 0.25
  insomnia: 0.25
  irritability: 0.08
  jaw-pain: 0.75
  jaw-swelling: 0.1
  local-tenderness: 0.55
  low-grade-fever: 0.04
  malaise: 0.1
  mouth-pain: 0.45
  neck-pain: 0.08
  pain-waking-at-night: 0.4
  painful-chewing: 0.4
  poor-wound-healing: 0.2
  progressive-course: 0.28
  recent-dental-procedure: 0.95
  recent-tooth-extraction: 0.93
  severe-pain: 0.65
  sudden-onset: 0.2
  temporal-headache: 0.2
  tender-lymphadenopathy: 0.1
  throbbing-tooth-pain: 0.62
  trismus: 0.14
  unilateral-headache: 0.14
  wisdom-tooth-pain: 0.32
