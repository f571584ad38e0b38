# yaml-language-server: $schema=../../schema/disease.json
name: Soft tissue foreign body
synonyms: [splinter, retained foreign body in skin, foreign body granuloma]
icd10cm: [M79.5, S60.45, S60.55, S90.85]
expected: 0.00015
ages: {"<15": 1.3, 15-44: 1.3, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 4, to: 66}
sexes: {male: 1.6, female: 1}
urgency: routine
course: acute
findings:
  abscess-on-imaging: 0.1
  antibiotic-failure: 0.1
  contaminated-wound: 0.2
  course-days: 0.25
  course-hours: 0.55
  course-months: 0.1
  course-weeks: 0.1
  draining-sinus: 0.12
  embedded-foreign-body: 0.92
  finger-pain: 0.4
  foot-pain: 0.4
  foot-swelling: 0.12
  granulomatous-inflammation: 0.12
  hand-injury: 0.3
  hand-swelling: 0.14
  limb-swelling: 0.3
  local-tenderness: 0.75
  multinucleated-giant-cells: 0.12
  open-wound: 0.4
  painful-skin-lump: 0.2
  poor-wound-healing: 0.12
  puncture-injury: 0.3
  skin-break: 0.75
  skin-erythema: 0.4
  skin-induration: 0.2
  skin-tenderness: 0.35
  skin-warmth: 0.12
  subcutaneous-nodules: 0.12
  sudden-onset: 0.35
  unable-to-bear-weight: 0.16
  worse-with-use: 0.3
  wound-bleeding: 0.2
  wound-pus: 0.12
