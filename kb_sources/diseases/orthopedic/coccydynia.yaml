# yaml-language-server: $schema=../../schema/disease.json
name: Coccydynia
synonyms: [coccygodynia, tailbone injury, bruised tailbone]
mondo: MONDO:0022792
icd10cm: [M53.3]
expected: 0.00006
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.1, 65+: 0.6}
usual_ages: {from: 15, to: 70}
sexes: {male: 1, female: 4}
urgency: routine
course: chronic
risks:
  fall-onto-hip: 30
  instrumental-delivery: 4
  obesity: 2
  postpartum: 5
findings:
  bone-tenderness: 0.45
  buttock-pain: 0.35
  coccyx-pain: 0.95
  constipation: 0.08
  course-days: 0.24
  course-hours: 0.08
  course-months: 0.35
  course-weeks: 0.32
  dysmenorrhea: 0.05
  dyspareunia: 0.1
  fracture-on-imaging: 0.08
  functional-impairment: 0.18
  gradual-onset: 0.25
  insomnia: 0.1
  local-bruising: 0.12
  local-tenderness: 0.8
  low-back-pain: 0.28
  nsaid-response: 0.22
  pain-on-changing-position: 0.52
  pain-on-sitting: 0.9
  pain-with-cough-or-sitting: 0.25
  pain-worse-supine: 0.12
  painful-defecation: 0.22
  pelvic-pain: 0.08
  perineal-pain: 0.08
  recent-trauma: 0.45
  rectal-pain: 0.25
  sacroiliac-tenderness: 0.08
  severe-pain: 0.15
  spinal-tenderness: 0.2
  sudden-onset: 0.3
  worse-with-use: 0.25
