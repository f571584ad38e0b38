# yaml-language-server: $schema=../../schema/disease.json
name: Animal bite
synonyms:
  - dog bite
  - cat bite
  - mammalian bite wound
  - infected bite wound
  - human bite
icd10cm: [W54.0, W55.01, W53]
expected: 0.003
ages: {"<15": 1.8, 15-44: 1.1, 45-64: 0.9, 65+: 0.6}
usual_ages: {from: 3, to: 70}
urgency: urgent
course: acute
causes:
  cellulitis: 0.15
risks:
  cat-contact: 5
  dog-contact: 8
findings:
  abrasions: 0.28
  animal-bite: 0.95
  anxiety: 0.1
  arm-pain: 0.2
  bite-wound: 0.88
  bruising: 0.18
  burning-pain: 0.1
  contaminated-wound: 0.15
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  dog-bite: 0.7
  facial-trauma: 0.15
  fever: 0.06
  finger-pain: 0.2
  fracture-on-imaging: 0.02
  hand-injury: 0.35
  hand-joint-pain: 0.1
  hand-swelling: 0.22
  high-crp: 0.12
  leg-pain: 0.18
  leukocytosis: 0.1
  limb-swelling: 0.42
  local-bruising: 0.28
  local-tenderness: 0.62
  lymphadenopathy: 0.05
  lymphangitis: 0.05
  open-wound: 0.55
  paresthesia: 0.05
  pasteurella: 0.12
  positive-wound-culture: 0.1
  puncture-injury: 0.15
  reduced-joint-motion: 0.1
  scalp-wound: 0.05
  skin-break: 0.75
  skin-erythema: 0.35
  skin-tenderness: 0.35
  skin-warmth: 0.18
  spreading-erythema: 0.1
  tendon-discontinuity: 0.02
  wound-bleeding: 0.48
  wound-pus: 0.12
