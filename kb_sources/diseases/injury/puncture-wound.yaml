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
  contaminated-wound: 0.38
  course-days: 0.18
  course-hours: 0.82
  embedded-foreign-body: 0.08
  finger-pain: 0.2
  foot-pain: 0.55
  foot-swelling: 0.22
  gait-disturbance: 0.25
  hand-injury: 0.28
  local-tenderness: 0.78
  open-wound: 0.93
  penetrating-injury: 0.85
  recent-trauma: 0.95
  skin-break: 0.8
  skin-erythema: 0.25
  wound-bleeding: 0.52
