# yaml-language-server: $schema=../../schema/disease.json
name: Puncture wound
synonyms: [plantar puncture wound, nail puncture, stepped on a nail]
icd10cm: [S91.33, S61.43, S61.23]
expected: 0.0006
ages: {"<15": 1.2, 15-44: 1.4, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 4, to: 64}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
risks:
  barefoot-walking: 5
  outdoor-exposure: 1.6
findings:
  anxiety: 0.08
  ball-of-foot-pain: 0.22
  bruising: 0.06
  burning-pain: 0.1
  contaminated-wound: 0.38
  course-days: 0.18
  course-hours: 0.82
  embedded-foreign-body: 0.08
  fever: 0.02
  finger-pain: 0.2
  foot-pain: 0.55
  foot-swelling: 0.22
  gait-disturbance: 0.12
  hand-injury: 0.28
  hand-swelling: 0.12
  limb-swelling: 0.35
  local-bruising: 0.12
  local-tenderness: 0.78
  open-wound: 0.55
  pain-with-gripping: 0.1
  pain-with-shoes: 0.12
  paresthesia: 0.04
  penetrating-injury: 0.25
  plantar-heel-pain: 0.12
  positive-wound-culture: 0.06
  puncture-injury: 0.8
  recent-trauma: 0.75
  reduced-joint-motion: 0.07
  severe-pain: 0.07
  skin-break: 0.95
  skin-erythema: 0.25
  skin-induration: 0.06
  skin-tenderness: 0.35
  skin-warmth: 0.1
  spreading-erythema: 0.05
  sudden-onset: 0.45
  unable-to-bear-weight: 0.28
  worse-with-use: 0.35
  wound-bleeding: 0.52
  wound-pus: 0.06
