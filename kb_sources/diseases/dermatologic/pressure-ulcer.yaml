# yaml-language-server: $schema=../../schema/disease.json
name: Pressure ulcer
synonyms:
  - bedsore
  - decubitus ulcer
  - pressure injury
  - pressure sore
  - sacral ulcer
mondo: MONDO:0004646
icd10cm: [L89]
expected: 0.0005
ages: {"<15": 0.03, 15-44: 0.25, 45-64: 0.8, 65+: 4}
usual_ages: {from: 38, to: 95}
urgency: urgent
course: chronic
causes:
  cellulitis: 0.12
  osteomyelitis: 0.12
  sepsis: 0.08
risks:
  feeding-tube: 6
  frailty: 8
  immobility: 15
  known-dementia: 5
  known-diabetes: 1.8
  known-multiple-sclerosis: 5
  known-spinal-cord-injury: 40
  nursing-home: 12
  prior-stroke: 3
  recent-hospitalization: 4
  urinary-catheter: 5
findings:
  altered-mental-status: 0.15
  anemia: 0.52
  bone-destruction: 0.1
  bullae: 0.08
  buttock-pain: 0.22
  cachexia: 0.12
  coccyx-pain: 0.2
  course-days: 0.2
  course-hours: 0.02
  course-months: 0.38
  course-weeks: 0.4
  draining-sinus: 0.1
  escherichia-coli: 0.15
  fecal-incontinence: 0.32
  fever: 0.15
  foot-ulcer: 0.22
  foul-wound-odor: 0.32
  high-crp: 0.5
  high-esr: 0.5
  hypoalbuminemia: 0.55
  joint-contractures: 0.18
  leukocytosis: 0.28
  local-tenderness: 0.25
  low-prealbumin: 0.45
  open-wound: 0.45
  painful-skin-ulcer: 0.25
  poor-wound-healing: 0.55
  positive-wound-culture: 0.5
  pressure-site-ulcer: 0.93
  probe-to-bone: 0.12
  proteus: 0.12
  pseudomonas: 0.12
  skin-erosions: 0.18
  skin-erythema: 0.55
  skin-induration: 0.18
  skin-maceration: 0.22
  skin-necrosis: 0.35
  skin-tenderness: 0.25
  skin-ulcer: 0.93
  skin-warmth: 0.2
  staphylococcus-aureus: 0.25
  unable-to-walk: 0.5
  underweight: 0.22
  urinary-incontinence: 0.42
  violaceous-lesions: 0.12
  weight-loss: 0.2
  wound-pus: 0.32
  wound-slough: 0.48
