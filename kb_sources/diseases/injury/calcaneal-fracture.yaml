# yaml-language-server: $schema=../../schema/disease.json
name: Calcaneal fracture
synonyms: [broken heel, calcaneus fracture, heel bone fracture]
icd10cm: [S92.0]
expected: 0.00005
ages: {"<15": 0.3, 15-44: 1.4, 45-64: 1.2, 65+: 0.5}
usual_ages: {from: 20, to: 68}
sexes: {male: 2.5, female: 1}
urgency: urgent
course: acute
findings:
  ankle-pain: 0.5
  ankle-swelling-one-side: 0.55
  back-pain: 0.12
  bone-tenderness: 0.88
  bullae: 0.08
  calcaneus-fracture-seen: 0.95
  course-days: 0.12
  course-hours: 0.85
  course-weeks: 0.03
  fall-from-height: 0.7
  foot-pain: 0.95
  foot-swelling: 0.88
  gait-disturbance: 0.5
  high-compartment-pressure: 0.03
  limb-deformity: 0.22
  local-bruising: 0.7
  local-tenderness: 0.8
  open-wound: 0.07
  plantar-heel-pain: 0.7
  reduced-joint-motion: 0.5
  road-accident: 0.12
  severe-pain: 0.5
  sudden-onset: 0.6
  unable-to-bear-weight: 0.88
  vertebral-compression-fracture: 0.08
