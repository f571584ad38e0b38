# yaml-language-server: $schema=../../schema/disease.json
name: Prosthetic joint infection
synonyms:
  - periprosthetic joint infection
  - infected joint replacement
  - infected arthroplasty
  - PJI
  - infected knee replacement
  - infected hip replacement
mondo: MONDO:0800179
icd10cm: [T84.5]
expected: 0.00025
ages: {"<15": 0.01, 15-44: 0.12, 45-64: 1.2, 65+: 3.3}
usual_ages: {from: 49, to: 87}
urgency: urgent
course: acute
broader: septic-arthritis
risks:
  known-diabetes: 1.8
  known-immunocompromise: 2
  known-osteoarthritis: 4
  known-rheumatoid-arthritis: 4
  recent-dental-procedure: 2
  recent-surgery: 6
findings:
  abscess-on-imaging: 0.2
  anemia: 0.38
  bacteria-isolated: 0.55
  bone-destruction: 0.18
  bone-scan-uptake: 0.3
  chills: 0.2
  coagulase-negative-staphylococci: 0.28
  course-days: 0.33
  course-hours: 0.1
  course-months: 0.3
  course-weeks: 0.27
  draining-sinus: 0.24
  fatigue: 0.2
  fever: 0.38
  gait-disturbance: 0.35
  gram-negative-rods: 0.12
  gram-positive-cocci: 0.5
  gram-positive-rods: 0.02
  groin-pain: 0.12
  high-crp: 0.9
  high-esr: 0.82
  hip-pain: 0.4
  hot-joint: 0.42
  inflamed-incision: 0.25
  joint-effusion: 0.52
  joint-pain: 0.92
  joint-stiffness: 0.3
  joint-swelling: 0.62
  joint-tenderness: 0.58
  knee-pain: 0.52
  knee-swelling: 0.42
  leukocytosis: 0.35
  limb-swelling: 0.3
  malaise: 0.25
  marked-esr: 0.45
  mechanical-joint-pain: 0.35
  night-pain: 0.25
  obesity: 0.45
  orthopedic-surgery: 0.92
  pain-on-passive-motion: 0.42
  poor-wound-healing: 0.2
  positive-blood-culture: 0.17
  positive-wound-culture: 0.65
  prosthesis-loosening: 0.4
  purulent-synovial-fluid: 0.42
  reduced-joint-motion: 0.58
  shoulder-pain: 0.04
  skin-erythema: 0.4
  skin-warmth: 0.42
  staphylococcus-aureus: 0.32
  synovial-bacteria: 0.72
  synovial-inflammatory: 0.8
  synovial-septic-range: 0.35
  tachycardia: 0.2
  unable-to-bear-weight: 0.33
  viridans-or-enterococcus: 0.08
  wound-dehiscence: 0.15
  wound-pus: 0.3
