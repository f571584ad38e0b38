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
  abrasions: 0.3
  black-eye: 0.65
  blurred-vision: 0.1
  bone-tenderness: 0.78
  bony-step-off: 0.4
  broken-tooth: 0.08
  course-days: 0.12
  course-hours: 0.88
  course-weeks: 0.02
  csf-leak: 0.03
  dental-pain: 0.12
  diplopia: 0.14
  dizziness: 0.1
  enophthalmos: 0.1
  epistaxis: 0.4
  eye-pain: 0.15
  facial-numbness: 0.52
  facial-pain: 0.88
  facial-swelling: 0.88
  facial-trauma: 0.95
  fracture-on-imaging: 0.95
  head-trauma: 0.35
  headache: 0.3
  high-ethanol-level: 0.18
  infraorbital-numbness: 0.5
  jaw-pain: 0.28
  local-bruising: 0.75
  local-tenderness: 0.75
  loose-teeth: 0.08
  loss-of-consciousness-after-injury: 0.16
  malocclusion: 0.22
  nasal-congestion: 0.18
  nasal-deformity: 0.15
  open-wound: 0.3
  orbital-fracture-seen: 0.35
  painful-chewing: 0.35
  periorbital-edema: 0.55
  severe-pain: 0.22
  sinus-opacification: 0.48
  subconjunctival-blood: 0.38
  subcutaneous-emphysema: 0.1
  trismus: 0.32
  unilateral-eyelid-swelling: 0.35
  wound-bleeding: 0.2
