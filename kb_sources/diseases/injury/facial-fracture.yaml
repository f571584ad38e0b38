# yaml-language-server: $schema=../../schema/disease.json
name: Facial fracture
synonyms: [zygomatic fracture, maxillary fracture, Le Fort fracture, cheekbone fracture, midface fracture]
icd10cm: [S02.4, S02.92]
expected: 0.00015
ages: {"<15": 0.25, 15-44: 1.6, 45-64: 0.8, 65+: 0.9}
usual_ages: {from: 15, to: 84}
sexes: {male: 3, female: 1}
urgency: urgent
course: acute
risks:
  alcohol-binge: 3
  assault: 20
  fall: 2
  road-accident: 6
  sports-injury: 3
findings:
  black-eye: 0.65
  bone-tenderness: 0.78
  bony-step-off: 0.4
  course-days: 0.12
  course-hours: 0.88
  diplopia: 0.14
  epistaxis: 0.4
  facial-pain: 0.88
  facial-swelling: 0.88
  facial-trauma: 0.95
  fracture-on-imaging: 0.95
  headache: 0.3
  infraorbital-numbness: 0.5
  malocclusion: 0.22
  open-wound: 0.3
  painful-chewing: 0.35
  sinus-opacification: 0.48
  subconjunctival-blood: 0.38
  trismus: 0.32
