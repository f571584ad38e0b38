# yaml-language-server: $schema=../../schema/disease.json
name: Tumoral calcinosis
synonyms: [hyperphosphatemic familial tumoral calcinosis, uremic tumoral calcinosis, Teutschlaender disease]
icd10cm: [E83.59]
expected: 0.0000006
ages: {"<15": 1.3, 15-44: 1.3, 45-64: 1, 65+: 0.5}
usual_ages: {from: 5, to: 69}
urgency: routine
course: chronic
risks:
  african-ancestry: 3
  consanguinity: 5
  family-similar-illness: 4
  known-kidney-disease: 6
  on-dialysis: 30
findings:
  bone-scan-uptake: 0.13
  calcified-mass: 0.88
  calcinosis-cutis: 0.15
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  dense-collagen-stroma: 0.2
  draining-sinus: 0.15
  fluid-fluid-levels: 0.22
  germline-variant: 0.17
  hard-fixed-mass: 0.35
  high-creatinine: 0.35
  high-crp: 0.2
  high-fgf23: 0.15
  high-pth: 0.35
  hip-pain: 0.28
  hyperphosphatemia: 0.68
  joint-swelling: 0.35
  multinucleated-giant-cells: 0.45
  painful-mass: 0.42
  painless-mass: 0.48
  periarticular-mass: 0.9
  reduced-joint-motion: 0.52
  shoulder-swelling: 0.2
  slow-growing-mass: 0.7
  soft-tissue-calcification: 0.92
  solid-cystic-mass: 0.22
