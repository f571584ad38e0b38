# yaml-language-server: $schema=../../schema/disease.json
name: Osteochondritis dissecans
synonyms:
  - osteochondral lesion of the knee
  - osteochondral lesion of the talus
  - juvenile osteochondritis dissecans
  - OCD lesion
mondo: MONDO:0017178
icd10cm: [M93.2]
expected: 0.000015
ages: {"<15": 3, 15-44: 2, 45-64: 0.12, 65+: 0.03}
usual_ages: {from: 9, to: 30}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
risks:
  athlete: 15
  overhead-activity: 8
  prior-joint-injury: 5
  repetitive-strain: 3
  running-sport: 8
findings:
  ankle-pain: 0.14
  anterior-knee-pain: 0.2
  bone-marrow-edema: 0.52
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.65
  course-weeks: 0.26
  elbow-pain: 0.14
  gait-disturbance: 0.25
  gradual-onset: 0.55
  joint-crepitus: 0.18
  joint-effusion: 0.42
  joint-line-pain: 0.22
  joint-pain: 0.93
  joint-stiffness: 0.25
  joint-swelling: 0.45
  joint-tenderness: 0.48
  knee-giving-way: 0.2
  knee-locking: 0.42
  knee-pain: 0.68
  knee-swelling: 0.38
  local-tenderness: 0.3
  mechanical-joint-pain: 0.68
  muscle-atrophy: 0.14
  osteochondral-fragment: 0.93
  progressive-course: 0.28
  reduced-joint-motion: 0.32
  relief-with-rest: 0.35
  subchondral-sclerosis: 0.28
  unable-to-bear-weight: 0.28
  worse-with-use: 0.73
  avascular-necrosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-hypermobility: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
