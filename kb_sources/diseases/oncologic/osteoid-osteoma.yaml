# yaml-language-server: $schema=../../schema/disease.json
name: Osteoid osteoma
synonyms: [osteoid osteoma of bone, intra-articular osteoid osteoma, spinal osteoid osteoma]
mondo: MONDO:0009808
icd10cm: [D16]
expected: 0.00001
ages: {"<15": 1.8, 15-44: 1.7, 45-64: 0.08, 65+: 0.02}
usual_ages: {from: 6, to: 35}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
findings:
  ankle-pain: 0.07
  arm-pain: 0.08
  back-pain: 0.12
  back-stiffness: 0.07
  bone-marrow-edema: 0.75
  bone-nidus: 0.92
  bone-pain: 0.92
  bone-scan-uptake: 0.92
  bone-tenderness: 0.5
  course-days: 0.02
  course-months: 0.85
  course-weeks: 0.13
  finger-pain: 0.05
  foot-pain: 0.08
  gait-disturbance: 0.3
  hand-swelling: 0.04
  hip-groin-pain: 0.15
  hip-pain: 0.25
  joint-effusion: 0.1
  joint-stiffness: 0.12
  knee-pain: 0.17
  leg-length-difference: 0.04
  leg-pain: 0.58
  limb-swelling: 0.2
  local-tenderness: 0.55
  lytic-bone-lesions: 0.5
  muscle-atrophy: 0.16
  neck-pain: 0.04
  night-pain: 0.85
  nsaid-response: 0.78
  osteoclast-like-giant-cells: 0.3
  osteoid-nidus-histology: 0.88
  pain-waking-at-night: 0.62
  periosteal-reaction: 0.35
  progressive-course: 0.35
  reduced-joint-motion: 0.2
  sclerotic-bone-lesions: 0.68
  scoliosis: 0.08
  shin-pain: 0.24
  symptoms-worse-at-night: 0.7
