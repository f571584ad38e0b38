# yaml-language-server: $schema=../../schema/disease.json
name: Mandibular fracture
synonyms: [broken jaw, mandible fracture, fracture of the lower jaw]
icd10cm: [S02.6]
expected: 0.00007
ages: {"<15": 0.3, 15-44: 2, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 15, to: 60}
sexes: {male: 3.5, female: 1}
urgency: urgent
course: acute
risks:
  alcohol-use: 2.6
findings:
  abrasions: 0.25
  assault: 0.5
  bone-tenderness: 0.6
  bony-step-off: 0.35
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  dental-pain: 0.25
  drooling: 0.2
  dysphagia: 0.08
  ear-pain: 0.12
  facial-pain: 0.5
  facial-swelling: 0.5
  facial-trauma: 0.95
  fall: 0.2
  floor-of-mouth-swelling: 0.12
  gum-bleeding: 0.35
  head-trauma: 0.25
  jaw-joint-tenderness: 0.3
  jaw-pain: 0.95
  jaw-swelling: 0.75
  local-bruising: 0.35
  loose-teeth: 0.35
  malocclusion: 0.75
  mandible-fracture-seen: 0.95
  numb-chin: 0.35
  open-wound: 0.2
  painful-chewing: 0.75
  road-accident: 0.2
  trismus: 0.6
