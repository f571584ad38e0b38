# yaml-language-server: $schema=../../schema/disease.json
name: Mallet finger
synonyms: [baseball finger, extensor tendon avulsion of the finger, drop finger]
icd10cm: [M20.01]
expected: 0.00005
ages: {"<15": 0.4, 15-44: 1.4, 45-64: 1.2, 65+: 0.6}
usual_ages: {from: 13, to: 72}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
risks:
  sports-injury: 8
findings:
  blood-under-nail: 0.08
  course-days: 0.35
  course-hours: 0.55
  course-weeks: 0.1
  direct-blow: 0.4
  drooping-fingertip: 0.93
  finger-held-flexed: 0.7
  finger-pain: 0.72
  hand-clumsiness: 0.14
  hand-fracture-seen: 0.3
  hand-injury: 0.85
  hand-joint-pain: 0.45
  hand-swelling: 0.45
  joint-stiffness: 0.2
  joint-swelling: 0.55
  joint-tenderness: 0.6
  limb-deformity: 0.52
  local-bruising: 0.25
  local-tenderness: 0.6
  open-wound: 0.05
  pain-with-gripping: 0.2
  pop-at-injury: 0.14
  recent-trauma: 0.9
  reduced-joint-motion: 0.72
  skin-erythema: 0.12
  sudden-onset: 0.65
  tendon-discontinuity: 0.45
