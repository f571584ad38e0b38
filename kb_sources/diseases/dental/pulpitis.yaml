# yaml-language-server: $schema=../../schema/disease.json
name: Pulpitis
synonyms:
  - irreversible pulpitis
  - reversible pulpitis
  - inflamed tooth pulp
  - dental pulp inflammation
  - acute pulpitis
mondo: MONDO:0006937
icd10cm: [K04.0]
expected: 0.0009
ages: {"<15": 0.45, 15-44: 2, 45-64: 0.9, 65+: 0.22}
usual_ages: {from: 8, to: 65}
urgency: urgent
course: acute
causes:
  periapical-abscess: 0.1
risks:
  bruxism: 1.7
  recent-dental-procedure: 3.5
  smoking: 1.5
findings:
  anorexia: 0.08
  bad-taste: 0.08
  broken-tooth: 0.2
  course-days: 0.58
  course-hours: 0.25
  course-months: 0.03
  course-weeks: 0.14
  crown-lucency: 0.7
  dental-pain: 0.95
  ear-pain: 0.22
  episodic-course: 0.3
  facial-pain: 0.2
  fragmented-sleep: 0.22
  gum-swelling: 0.1
  halitosis: 0.12
  headache: 0.18
  insomnia: 0.25
  jaw-joint-tenderness: 0.04
  jaw-pain: 0.35
  lingering-tooth-pain: 0.68
  maxillary-toothache: 0.4
  mouth-pain: 0.25
  nonvital-tooth: 0.06
  nsaid-response: 0.25
  pain-waking-at-night: 0.48
  painful-chewing: 0.42
  periapical-lucency: 0.12
  poor-dentition: 0.75
  progressive-course: 0.28
  severe-pain: 0.42
  sinus-pain: 0.05
  sudden-onset: 0.25
  symptoms-with-hot-or-cold-drinks: 0.45
  symptoms-worse-at-night: 0.35
  symptoms-worse-lying-down: 0.25
  temporal-headache: 0.08
  throbbing-tooth-pain: 0.68
  tooth-cavity: 0.72
  tooth-percussion-tenderness: 0.35
  tooth-sensitivity: 0.85
