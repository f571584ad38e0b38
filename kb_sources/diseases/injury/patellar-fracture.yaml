# yaml-language-server: $schema=../../schema/disease.json
name: Patellar fracture
synonyms: [broken kneecap, fracture of the patella, patella fracture]
icd10cm: [S82.0]
expected: 0.00008
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1.2, 65+: 2}
usual_ages: {from: 17, to: 84}
urgency: urgent
course: acute
findings:
  abrasions: 0.3
  anterior-knee-pain: 0.7
  bone-tenderness: 0.85
  bony-step-off: 0.3
  course-days: 0.13
  course-hours: 0.85
  course-weeks: 0.02
  direct-blow: 0.5
  fall: 0.7
  gait-disturbance: 0.5
  hemarthrosis: 0.15
  joint-effusion: 0.7
  knee-giving-way: 0.15
  knee-pain: 0.95
  knee-swelling: 0.85
  limb-deformity: 0.15
  local-bruising: 0.5
  open-wound: 0.08
  patella-fracture-seen: 0.95
  prepatellar-swelling: 0.3
  reduced-joint-motion: 0.7
  road-accident: 0.15
  severe-pain: 0.45
  sudden-onset: 0.6
  unable-to-bear-weight: 0.7
  unable-to-straighten-knee: 0.5
