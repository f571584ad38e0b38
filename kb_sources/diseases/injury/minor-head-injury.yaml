# yaml-language-server: $schema=../../schema/disease.json
name: Minor head injury
synonyms: [head injury, scalp contusion, scalp hematoma, bump on the head]
icd10cm: [S09.90, S00.0]
prior: 0.004  # its codes mostly count patients of other entries
ages: {"<15": 2.3, 15-44: 0.7, 45-64: 0.5, 65+: 1.4}
usual_ages: {from: 0.7, to: 88}
urgency: urgent
course: acute
risks:
  assault: 4
  direct-blow: 5
  fall: 6
  road-accident: 2
  sports-injury: 2.5
findings:
  abrasions: 0.22
  course-days: 0.08
  course-hours: 0.92
  crying-spells: 0.1
  dizziness: 0.12
  head-trauma: 0.95
  headache: 0.55
  local-bruising: 0.42
  local-tenderness: 0.55
  nausea: 0.1
  neck-pain: 0.1
  preserved-functioning: 0.3
  scalp-tenderness: 0.55
  scalp-wound: 0.55
  sudden-onset: 0.45
  vomiting: 0.06
