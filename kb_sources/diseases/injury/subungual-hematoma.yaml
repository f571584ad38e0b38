# yaml-language-server: $schema=../../schema/disease.json
name: Subungual hematoma
synonyms: [bruised nail, nail bed hematoma, bleeding under the fingernail]
icd10cm: [S60.1]
expected: 0.00004
ages: {"<15": 1.2, 15-44: 1.3, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 4, to: 64}
sexes: {male: 1.5, female: 1}
urgency: routine
course: acute
findings:
  blood-under-nail: 0.95
  bone-tenderness: 0.2
  course-days: 0.18
  course-hours: 0.8
  course-weeks: 0.02
  crush-injury: 0.4
  direct-blow: 0.55
  finger-pain: 0.7
  foot-pain: 0.28
  fracture-on-imaging: 0.15
  hand-fracture-seen: 0.12
  hand-injury: 0.7
  hand-swelling: 0.35
  local-bruising: 0.55
  local-tenderness: 0.7
  melanonychia: 0.08
  onycholysis: 0.08
  open-wound: 0.15
  pain-with-gripping: 0.25
  pain-with-shoes: 0.12
  recent-trauma: 0.9
  severe-pain: 0.35
  sudden-onset: 0.6
  toe-injury: 0.28
  wound-bleeding: 0.12
