# yaml-language-server: $schema=../../schema/disease.json
name: Soft tissue contusion
synonyms:
  - contusion
  - muscle contusion
  - soft tissue injury
  - bruised limb
  - traumatic hematoma
  - bruise
icd10cm: [S40.0, S50.0, S50.1, S60.0, S60.2, S70.0, S70.1, S80.0, S80.1, S90.3, S20.2, S30.0, S00.83]
expected: 0.02
ages: {"<15": 1.2, 15-44: 1.1, 45-64: 0.8, 65+: 1.3}
usual_ages: {from: 3, to: 84}
urgency: routine
course: acute
risks:
  anticoagulant-use: 1.8
findings:
  abrasions: 0.22
  arm-pain: 0.18
  assault: 0.07
  back-pain: 0.09
  bruising: 0.55
  buttock-pain: 0.05
  chest-wall-tenderness: 0.1
  course-days: 0.2
  course-hours: 0.78
  course-weeks: 0.02
  direct-blow: 0.52
  elbow-pain: 0.07
  facial-swelling: 0.06
  fall: 0.5
  finger-pain: 0.07
  foot-pain: 0.1
  gait-disturbance: 0.1
  hand-joint-pain: 0.1
  hip-pain: 0.08
  joint-swelling: 0.12
  knee-pain: 0.14
  leg-pain: 0.25
  limb-swelling: 0.58
  local-bruising: 0.8
  local-tenderness: 0.85
  muscle-hematoma: 0.07
  muscle-tenderness: 0.2
  nsaid-response: 0.18
  painful-mass: 0.1
  recent-trauma: 0.95
  reduced-joint-motion: 0.16
  relief-with-rest: 0.22
  rib-pain: 0.07
  road-accident: 0.14
  scalp-wound: 0.06
  shoulder-pain: 0.09
  skin-erythema: 0.12
  sports-injury: 0.14
  sudden-onset: 0.35
  unable-to-bear-weight: 0.15
  worse-with-use: 0.38
  wrist-pain: 0.06
