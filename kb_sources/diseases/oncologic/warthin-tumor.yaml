# yaml-language-server: $schema=../../schema/disease.json
name: Warthin tumor
synonyms: [papillary cystadenoma lymphomatosum, adenolymphoma, Warthin's tumor, cystadenolymphoma]
mondo: MONDO:0006493
icd10cm: [D11]
expected: 0.000018
ages: {"<15": 0.002, 15-44: 0.12, 45-64: 1.7, 65+: 2.7}
usual_ages: {from: 45, to: 80}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
broader: salivary-gland-tumor
risks:
  smoking: 3.2
  heavy-smoking: 7
findings:
  bilateral-parotid-swelling: 0.12
  bland-cytology: 0.55
  circumscribed-mass: 0.88
  ck7-positive: 0.55
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.84
  course-weeks: 0.12
  cystic-mass: 0.25
  cystic-neck-mass: 0.2
  ear-pain: 0.03
  facial-swelling: 0.35
  fdg-avid-lesion: 0.8
  heterogeneous-mass: 0.35
  hypervascular-mass: 0.25
  incidental-presentation: 0.22
  jaw-swelling: 0.17
  lateral-neck-mass: 0.25
  lump-varies-in-size: 0.08
  mobile-mass: 0.68
  neck-mass: 0.35
  oncocytic-cells: 0.88
  oncocytic-lymphoid-histology: 0.94
  painful-mass: 0.08
  painless-mass: 0.87
  papillary-architecture: 0.25
  parotid-mass: 0.94
  reactive-lymphoid-hyperplasia: 0.3
  slow-growing-mass: 0.8
  solid-cystic-mass: 0.58
  tender-salivary-gland: 0.06
