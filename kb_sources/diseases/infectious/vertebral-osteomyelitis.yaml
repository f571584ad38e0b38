# yaml-language-server: $schema=../../schema/disease.json
name: Vertebral osteomyelitis
synonyms:
  - spondylodiscitis
  - discitis
  - pyogenic spondylitis
  - spinal osteomyelitis
  - infectious spondylitis
icd10cm: [M46.2, M46.3, M46.4]
expected: 0.00013
ages: {"<15": 0.15, 15-44: 0.4, 45-64: 1.4, 65+: 2.5}
usual_ages: {from: 35, to: 86}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: acute
broader: osteomyelitis
causes:
  spinal-epidural-abscess: 0.2
  psoas-abscess: 0.14
risks:
  central-venous-catheter: 5
  injection-drug-use: 15
  known-diabetes: 2.6
  known-immunocompromise: 2.5
  on-dialysis: 7
  prior-spine-surgery: 6
  recent-infection: 4
  recent-sepsis: 10
  urologic-procedure: 4
findings:
  anemia: 0.48
  anorexia: 0.22
  back-pain: 0.92
  back-stiffness: 0.25
  bacteria-isolated: 0.55
  bone-destruction: 0.62
  bone-marrow-edema: 0.8
  bone-scan-uptake: 0.4
  chills: 0.26
  coagulase-negative-staphylococci: 0.08
  cord-compression-on-imaging: 0.12
  course-days: 0.22
  course-hours: 0.02
  course-months: 0.28
  course-weeks: 0.48
  escherichia-coli: 0.1
  fatigue: 0.32
  fdg-avid-lesion: 0.22
  fever: 0.48
  flank-pain: 0.08
  gait-disturbance: 0.25
  gradual-onset: 0.55
  gram-negative-rods: 0.17
  gram-positive-cocci: 0.5
  gram-positive-rods: 0.02
  high-crp: 0.95
  high-esr: 0.92
  hip-pain: 0.08
  leg-radiation: 0.25
  leg-weakness: 0.2
  leukocytosis: 0.48
  low-back-pain: 0.65
  malaise: 0.38
  marked-esr: 0.65
  mechanical-back-pain: 0.48
  neck-pain: 0.12
  neutrophilia: 0.4
  night-pain: 0.52
  night-sweats: 0.17
  paraspinal-tenderness: 0.4
  paravertebral-abscess: 0.35
  paresthesia: 0.14
  positive-blood-culture: 0.55
  positive-wound-culture: 0.52
  progressive-course: 0.45
  psoas-collection: 0.15
  reduced-spinal-mobility: 0.45
  severe-pain: 0.42
  spinal-epidural-collection: 0.22
  spinal-tenderness: 0.72
  spondylodiscitis-on-imaging: 0.93
  staphylococcus-aureus: 0.45
  tachycardia: 0.2
  upper-back-pain: 0.22
  urinary-retention: 0.06
  vertebral-compression-fracture: 0.15
  viridans-or-enterococcus: 0.1
  weight-loss: 0.2
