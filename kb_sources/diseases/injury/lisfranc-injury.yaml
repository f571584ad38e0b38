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
  ankle-pain: 0.25
  bone-tenderness: 0.72
  bruising: 0.4
  course-days: 0.22
  course-hours: 0.72
  course-weeks: 0.06
  fall: 0.35
  flat-feet: 0.08
  foot-pain: 0.95
  foot-swelling: 0.88
  fracture-on-imaging: 0.68
  gait-disturbance: 0.35
  joint-dislocation-seen: 0.45
  joint-instability: 0.18
  limb-deformity: 0.18
  local-bruising: 0.65
  local-tenderness: 0.85
  metatarsal-fracture-seen: 0.55
  metatarsal-tenderness: 0.7
  pain-on-passive-motion: 0.55
  paresthesia: 0.06
  plantar-bruising: 0.52
  pop-at-injury: 0.2
  recent-trauma: 0.93
  severe-pain: 0.38
  sudden-onset: 0.7
  twisting-injury: 0.58
  unable-to-bear-weight: 0.78
  weak-push-off: 0.3
  worse-standing: 0.3
  worse-with-use: 0.6
