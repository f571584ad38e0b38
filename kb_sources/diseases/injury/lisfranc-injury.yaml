# yaml-language-server: $schema=../../schema/disease.json
name: Lisfranc injury
synonyms: [Lisfranc fracture-dislocation, tarsometatarsal injury, Lisfranc fracture]
icd10cm: [S93.32]
expected: 0.00002
ages: {"<15": 0.2, 15-44: 1.7, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 16, to: 66}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: acute
risks:
  crush-injury: 8
  fall-from-height: 6
  road-accident: 4
  sports-injury: 5
findings:
  bone-tenderness: 0.72
  course-days: 0.22
  course-hours: 0.72
  course-weeks: 0.06
  foot-pain: 0.95
  foot-swelling: 0.88
  fracture-on-imaging: 0.68
  limb-deformity: 0.18
  local-bruising: 0.65
  metatarsal-fracture-seen: 0.55
  metatarsal-tenderness: 0.7
  pain-on-passive-motion: 0.55
  plantar-bruising: 0.52
  recent-trauma: 0.93
  sudden-onset: 0.7
  twisting-injury: 0.58
  unable-to-bear-weight: 0.78
