# yaml-language-server: $schema=../../schema/disease.json
name: Avascular necrosis of the femoral head
synonyms:
  - osteonecrosis of the femoral head
  - avascular necrosis of the hip
  - AVN of the hip
  - aseptic necrosis of the hip
  - hip osteonecrosis
  - avascular necrosis
  - osteonecrosis
icd10cm: [M87.05, M87.15, M87.25]
expected: 0.00006
ages: {"<15": 0.1, 15-44: 1.4, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 22, to: 67}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
risks:
  chemotherapy: 3
  corticosteroid-use: 14
  heavy-alcohol-use: 6
  known-hiv: 4
  known-lupus: 12
  known-sickle-cell: 30
  prior-joint-injury: 4
  prior-transplant: 8
  scuba-dive: 5
findings:
  avascular-necrosis: 0.92
  bone-marrow-edema: 0.48
  bone-scan-uptake: 0.3
  buttock-pain: 0.25
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.65
  course-weeks: 0.27
  femoral-head-collapse: 0.72
  gait-disturbance: 0.3
  gradual-onset: 0.58
  groin-pain: 0.58
  hip-groin-pain: 0.72
  hip-pain: 0.93
  joint-effusion: 0.32
  joint-space-narrowing: 0.22
  joint-stiffness: 0.25
  joint-tenderness: 0.3
  knee-pain: 0.14
  leg-length-difference: 0.1
  leg-pain: 0.35
  limited-hip-abduction: 0.35
  limited-hip-rotation: 0.72
  low-back-pain: 0.12
  mechanical-joint-pain: 0.65
  muscle-atrophy: 0.1
  osteophytes: 0.14
  pain-on-passive-motion: 0.48
  pain-waking-at-night: 0.28
  progressive-course: 0.42
  reduced-joint-motion: 0.75
  relief-with-rest: 0.35
  sclerotic-bone-lesions: 0.25
  subchondral-sclerosis: 0.42
  trendelenburg-sign: 0.12
  unable-to-bear-weight: 0.62
  worse-with-use: 0.7
