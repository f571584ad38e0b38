# yaml-language-server: $schema=../../schema/disease.json
name: Aplasia cutis congenita
synonyms: [aplasia cutis, congenital scalp defect, congenital skin aplasia]
mondo: MONDO:0007145
icd10cm: [Q84.8]
expected: 0.0000006
ages: {"<15": 6, 15-44: 0.03, 45-64: 0.005, 65+: 0.002}
usual_ages: {from: 0, to: 1}
urgency: urgent
course: acute
risks:
  antithyroid-drug-use: 8
  consanguinity: 3
  family-similar-illness: 4
findings:
  absent-skin-at-birth: 0.95
  atrophic-scars: 0.28
  bleeding-skin-lesion: 0.1
  bone-lesion: 0.15
  brittle-nails: 0.07
  bullae: 0.13
  congenital-anomalies: 0.2
  course-days: 0.15
  course-hours: 0.75
  course-months: 0.06
  course-weeks: 0.04
  leg-rash: 0.17
  low-birth-weight: 0.17
  multiple-pregnancy: 0.13
  newborn: 0.88
  onset-at-birth: 0.95
  open-wound: 0.27
  patchy-hair-loss: 0.42
  premature-birth: 0.17
  scalp-rash: 0.22
  scarring-alopecia: 0.22
  short-fingers: 0.07
  skin-crusting: 0.18
  skin-erosions: 0.35
  skin-ulcer: 0.52
  thin-skin: 0.25
  truncal-rash: 0.13
  peripheral-facial-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-bleeding-time: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
