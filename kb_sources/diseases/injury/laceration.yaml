# yaml-language-server: $schema=../../schema/disease.json
name: Laceration
synonyms:
  - cut wound
  - incised wound
  - skin laceration
  - scalp laceration
  - finger laceration
icd10cm: [S01.01, S01.11, S01.81, S01.51, S61.01, S61.21, S61.41, S51.81, S81.81, S81.01, S91.31]
expected: 0.025
ages: {"<15": 1.5, 15-44: 1.2, 45-64: 0.8, 65+: 0.9}
usual_ages: {from: 2, to: 78}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: acute
findings:
  abrasions: 0.18
  anxiety: 0.1
  arm-pain: 0.1
  assault: 0.06
  bruising: 0.1
  burning-pain: 0.12
  contaminated-wound: 0.08
  course-days: 0.04
  course-hours: 0.95
  cut-by-sharp-object: 0.52
  direct-blow: 0.12
  embedded-foreign-body: 0.04
  facial-trauma: 0.2
  fall: 0.3
  finger-pain: 0.22
  foot-pain: 0.06
  hand-injury: 0.28
  head-trauma: 0.17
  leg-pain: 0.1
  limb-swelling: 0.18
  local-bruising: 0.18
  local-tenderness: 0.52
  open-wound: 0.95
  paresthesia: 0.05
  presyncope: 0.03
  puncture-injury: 0.03
  recent-trauma: 0.75
  reduced-joint-motion: 0.08
  road-accident: 0.05
  scalp-wound: 0.16
  sensory-loss: 0.04
  severe-pain: 0.08
  skin-break: 0.85
  skin-erythema: 0.12
  sports-injury: 0.05
  sudden-onset: 0.25
  tendon-discontinuity: 0.02
  wound-bleeding: 0.8
