# yaml-language-server: $schema=../../schema/disease.json
name: Osteomyelitis
synonyms: [acute hematogenous osteomyelitis, bone infection, Brodie abscess, chronic osteomyelitis]
mondo: MONDO:0005246
icd10cm: [M86]
icd9cm: ["730.0", "730.1", "730.2"]
expected: 0.0007
ages: {"<15": 0.6, 15-44: 0.5, 45-64: 1.4, 65+: 1.8}
usual_ages: {from: 4, to: 82}
sexes: {male: 1.8, female: 1}
urgency: urgent
course: relapsing
causes:
  cellulitis: 0.2
  sepsis: 0.08
  septic-arthritis: 0.07
risks:
  central-venous-catheter: 5
  contaminated-wound: 6
  immobility: 3
  injection-drug-use: 9
  known-diabetes: 2.6
  known-neuropathy: 5
  known-peripheral-arterial-disease: 6
  known-sickle-cell: 10
  on-dialysis: 6
  orthopedic-surgery: 10
  recent-fracture: 5
  recent-skin-infection: 20
  recent-surgery: 3
  recent-trauma: 4
  skin-break: 22
findings:
  abscess-on-imaging: 0.25
  anemia: 0.17
  anorexia: 0.15
  antibiotic-failure: 0.2
  arm-pain: 0.07
  back-pain: 0.15
  bacteria-isolated: 0.55
  bone-destruction: 0.42
  bone-marrow-edema: 0.85
  bone-pain: 0.62
  bone-scan-uptake: 0.66
  bone-tenderness: 0.66
  chills: 0.17
  chronic-inflammatory-infiltrate: 0.18
  coagulase-negative-staphylococci: 0.07
  course-days: 0.3
  course-hours: 0.04
  course-months: 0.28
  course-weeks: 0.38
  diminished-leg-pulses: 0.12
  draining-sinus: 0.22
  edema: 0.17
  extreme-esr: 0.17
  fatigue: 0.17
  fever: 0.42
  foot-pain: {rate: 0.214, source: NHAMCS 2016-2021 without 2019, n: 31}  # written as 0.17
  foot-ulcer: 0.33
  foul-wound-odor: 0.12
  gait-disturbance: 0.17
  high-crp: 0.85
  high-esr: 0.82
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 30}  # written as 0.17
  high-hba1c: 0.17
  hip-pain: 0.07
  ill-appearance: 0.17
  joint-pain: 0.17
  joint-swelling: 0.1
  knee-pain: 0.17
  leg-pain: 0.42
  leg-warmth-erythema: 0.17
  leukocytosis: 0.42
  limb-disuse: 0.05
  limb-swelling: 0.45
  local-tenderness: 0.6
  low-back-pain: 0.1
  low-grade-fever: 0.17
  lytic-bone-lesions: 0.17
  malaise: 0.3
  marked-esr: 0.42
  muscle-abscess: 0.1
  neutrophilia: 0.17
  night-pain: 0.17
  night-sweats: 0.06
  periosteal-reaction: 0.42
  peripheral-neuropathy: 0.17
  poor-wound-healing: 0.3
  positive-blood-culture: 0.25
  positive-wound-culture: 0.42
  pressure-site-ulcer: 0.08
  probe-to-bone: 0.17
  pseudomonas: 0.07
  recent-antibiotics: 0.17
  reduced-joint-motion: 0.17
  sensory-loss: 0.17
  shin-pain: 0.1
  skin-erythema: 0.42
  skin-tenderness: 0.17
  skin-ulcer: 0.42
  skin-warmth: 0.42
  spinal-tenderness: 0.1
  staphylococcus-aureus: 0.42
  tachycardia: 0.17
  unable-to-bear-weight: 0.42
  unilateral-leg-swelling: 0.12
  warm-swollen-foot: 0.18
  weight-loss: 0.03
  worse-with-use: 0.17
  wound-pus: 0.17
  wound-slough: 0.12
