# yaml-language-server: $schema=../../schema/disease.json
name: Tooth fracture
synonyms: [broken tooth, cracked tooth, chipped tooth, cracked tooth syndrome, dental trauma]
icd10cm: [S02.5, K03.81]
expected: 0.0003
ages: {"<15": 1.2, 15-44: 1.4, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 3, to: 66}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: acute
risks:
  bruxism: 3
  facial-trauma: 15
  fall: 2
  sports-injury: 3
findings:
  abrasions: 0.1
  broken-tooth: 0.82
  course-days: 0.3
  course-hours: 0.55
  course-months: 0.04
  course-weeks: 0.12
  dental-pain: 0.8
  direct-blow: 0.15
  ear-pain: 0.05
  enamel-defects: 0.15
  episodic-course: 0.18
  facial-pain: 0.12
  facial-swelling: 0.1
  gum-bleeding: 0.18
  gum-swelling: 0.12
  headache: 0.07
  jaw-pain: 0.12
  lingering-tooth-pain: 0.14
  lip-biting: 0.08
  local-bruising: 0.1
  loose-teeth: 0.18
  malocclusion: 0.08
  maxillary-toothache: 0.35
  mouth-pain: 0.35
  nonvital-tooth: 0.08
  open-wound: 0.15
  oral-ulcers: 0.08
  pain-waking-at-night: 0.08
  painful-chewing: 0.62
  poor-dentition: 0.3
  pop-at-injury: 0.18
  seconds-long-pain: 0.22
  severe-pain: 0.14
  sudden-onset: 0.55
  symptoms-with-hot-or-cold-drinks: 0.25
  throbbing-tooth-pain: 0.18
  tooth-cavity: 0.2
  tooth-percussion-tenderness: 0.45
  tooth-sensitivity: 0.62
  wound-bleeding: 0.12
