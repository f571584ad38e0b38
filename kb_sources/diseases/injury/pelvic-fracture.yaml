# yaml-language-server: $schema=../../schema/disease.json
name: Pelvic fracture
synonyms:
  - broken pelvis
  - pelvic ring fracture
  - pubic ramus fracture
  - pelvic ring injury
  - fractured pelvis
icd10cm: [S32.1, S32.3, S32.4, S32.5, S32.8]
expected: 0.0006
ages: {"<15": 0.12, 15-44: 0.6, 45-64: 0.6, 65+: 4}
usual_ages: {from: 18, to: 92}
sexes: {male: 1, female: 1.5}
urgency: urgent
course: acute
causes:
  hemorrhagic-shock: 0.1
  urethral-injury: 0.04
risks:
  frailty: 3
  known-osteoporosis: 5
findings:
  abrasions: 0.17
  anemia: 0.38
  bladder-wall-defect: 0.04
  blood-at-meatus: 0.05
  bone-tenderness: 0.5
  buttock-pain: 0.25
  coccyx-pain: 0.18
  contrast-extravasation: 0.1
  course-days: 0.11
  course-hours: 0.86
  course-weeks: 0.03
  crush-injury: 0.08
  fall: 0.58
  fall-from-height: 0.12
  fall-onto-hip: 0.35
  fragility-fracture: 0.4
  groin-pain: 0.48
  hematuria: 0.18
  high-energy-trauma: 0.32
  high-lactate: 0.18
  hip-pain: 0.68
  hypotension: {rate: 0.0747, source: NHAMCS 2016-2021 without 2019, n: 37}  # written as 0.16
  leg-length-difference: 0.1
  leg-pain: 0.25
  limited-hip-rotation: 0.25
  local-bruising: 0.32
  local-tenderness: 0.5
  low-back-pain: 0.32
  low-bone-density: 0.3
  lower-abdominal-pain: 0.18
  pain-on-passive-motion: 0.35
  pelvic-fracture-seen: 0.95
  pelvic-pain: 0.68
  pelvic-trauma: 0.45
  perineal-bruising: 0.14
  positive-fast: 0.07
  recent-trauma: 0.95
  retroperitoneal-hematoma: 0.22
  road-accident: 0.35
  sacroiliac-tenderness: 0.22
  severe-pain: 0.45
  shock: 0.08
  suprapubic-tenderness: 0.22
  tachycardia: {rate: 0.114, source: NHAMCS 2016-2021 without 2019, n: 36}  # written as 0.35
  unable-to-bear-weight: 0.85
  unable-to-walk: 0.52
  unstable-pelvis: 0.7
  urinary-retention: 0.06
  worse-with-use: 0.5
