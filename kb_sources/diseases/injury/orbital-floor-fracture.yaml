# yaml-language-server: $schema=../../schema/disease.json
name: Orbital floor fracture
synonyms:
  - orbital blowout fracture
  - blow-out fracture of the orbit
  - broken eye socket
  - orbital fracture
  - trapdoor fracture
icd10cm: [S02.3]
expected: 0.0002
ages: {"<15": 0.4, 15-44: 1.8, 45-64: 0.7, 65+: 0.9}
usual_ages: {from: 11, to: 77}
sexes: {male: 2.7, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.22
  assault: 0.42
  black-eye: 0.85
  blurred-vision: 0.22
  bony-step-off: 0.18
  bradycardia: 0.05
  chemosis: 0.17
  course-days: 0.12
  course-hours: 0.86
  course-weeks: 0.02
  diplopia: 0.52
  dizziness: 0.1
  enophthalmos: 0.25
  epistaxis: 0.22
  eye-movement-pain: 0.42
  eye-pain: 0.55
  eye-trauma: 0.72
  facial-pain: 0.48
  facial-swelling: 0.83
  facial-trauma: 0.82
  fall: 0.25
  head-trauma: 0.35
  headache: 0.28
  hyphema: 0.06
  infraorbital-numbness: 0.48
  local-tenderness: 0.5
  loss-of-consciousness-after-injury: 0.12
  nasal-fracture-seen: 0.17
  nausea: 0.15
  open-wound: 0.25
  ophthalmoplegia: 0.48
  orbital-fracture-seen: 0.95
  periorbital-edema: 0.78
  ptosis: 0.12
  road-accident: 0.12
  sinus-opacification: 0.55
  sports-injury: 0.16
  subconjunctival-blood: 0.48
  subcutaneous-emphysema: 0.15
  unilateral-eyelid-swelling: 0.55
  unilateral-proptosis: 0.07
  upgaze-palsy: 0.45
  vomiting: 0.1
