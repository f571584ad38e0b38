# yaml-language-server: $schema=../../schema/disease.json
name: Patellar dislocation
synonyms: [dislocated kneecap, patellar subluxation, lateral patellar dislocation]
icd10cm: [S83.0]
expected: 0.00008
ages: {"<15": 1.5, 15-44: 1.9, 45-64: 0.2, 65+: 0.08}
usual_ages: {from: 11, to: 35}
urgency: urgent
course: acute
risks:
  sports-injury: 8
findings:
  anterior-knee-pain: 0.5
  bone-marrow-edema: 0.3
  course-days: 0.1
  course-hours: 0.88
  course-weeks: 0.02
  direct-blow: 0.18
  fall: 0.3
  gait-disturbance: 0.5
  hemarthrosis: 0.3
  joint-effusion: 0.6
  joint-hypermobility: 0.18
  joint-tenderness: 0.5
  knee-giving-way: 0.6
  knee-locking: 0.1
  knee-pain: 0.95
  knee-swelling: 0.7
  knee-twisting-injury: 0.6
  limb-deformity: 0.3
  local-bruising: 0.2
  osteochondral-fragment: 0.18
  patella-displaced: 0.9
  pop-at-injury: 0.5
  reduced-joint-motion: 0.7
  severe-pain: 0.45
  sudden-onset: 0.7
  unable-to-bear-weight: 0.6
