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
  broken-tooth: 0.82
  course-days: 0.3
  course-hours: 0.55
  course-weeks: 0.12
  dental-pain: 0.8
  direct-blow: 0.35
  gum-bleeding: 0.18
  jaw-pain: 0.12
  loose-teeth: 0.18
  mouth-pain: 0.35
  open-wound: 0.15
  painful-chewing: 0.62
  poor-dentition: 0.3
  sudden-onset: 0.55
  tooth-cavity: 0.2
  tooth-percussion-tenderness: 0.45
  tooth-sensitivity: 0.62
