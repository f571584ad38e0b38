# yaml-language-server: $schema=../../schema/disease.json
name: Nasal fracture
synonyms:
  - broken nose
  - nasal bone fracture
  - fractured nose
icd10cm: [S02.2]
expected: 0.0008
ages: {"<15": 0.6, 15-44: 1.6, 45-64: 0.7, 65+: 1.1}
usual_ages: {from: 9, to: 72}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.22
  anosmia: 0.05
  assault: 0.35
  black-eye: 0.42
  bone-tenderness: 0.5
  bony-step-off: 0.32
  bruising: 0.32
  course-days: 0.11
  course-hours: 0.88
  course-weeks: 0.01
  direct-blow: 0.2
  dizziness: 0.08
  epistaxis: 0.75
  facial-pain: 0.62
  facial-swelling: 0.52
  facial-trauma: 0.95
  fall: 0.35
  head-trauma: 0.25
  headache: 0.25
  high-ethanol-level: 0.1
  hyponasal-voice: 0.08
  lacrimation: 0.08
  local-bruising: 0.55
  local-tenderness: 0.55
  loss-of-consciousness-after-injury: 0.06
  mouth-breathing: 0.14
  nasal-congestion: 0.45
  nasal-deformity: 0.88
  nasal-fracture-seen: 0.88
  nostril-soreness: 0.15
  open-wound: 0.22
  periorbital-edema: 0.22
  postnasal-drip: 0.06
  road-accident: 0.1
  septal-deviation: 0.32
  sports-injury: 0.2
  sudden-onset: 0.4
  swollen-nasal-mucosa: 0.25
  unilateral-nasal-obstruction: 0.18
  wound-bleeding: 0.18
