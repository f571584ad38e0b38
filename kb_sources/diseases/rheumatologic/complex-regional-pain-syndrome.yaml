# yaml-language-server: $schema=../../schema/disease.json
name: Complex regional pain syndrome
synonyms: [CRPS, reflex sympathetic dystrophy, causalgia, Sudeck atrophy, algodystrophy]
mondo: MONDO:0019369
icd10cm: [G90.5, G56.4, G57.7]
expected: 0.00004
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.6, 65+: 0.8}
usual_ages: {from: 13, to: 72}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  gabapentinoid-use: 3
  recent-fracture: 40
  recent-trauma: 6
  recent-surgery: 4
  crush-injury: 15
  hand-injury: 8
  immobility: 3
  prior-stroke: 2
  known-fibromyalgia: 3
findings:
  allodynia: 0.78
  ankle-pain: 0.25
  anxiety: 0.3
  arm-pain: 0.45
  bone-marrow-edema: 0.3
  bone-scan-uptake: 0.55
  brittle-nails: 0.22
  burning-pain: 0.82
  cool-extremities: 0.3
  course-days: 0.04
  course-months: 0.6
  course-weeks: 0.36
  cyanosis: 0.15
  depressed-mood: 0.3
  dystonia: 0.12
  foot-pain: 0.38
  foot-swelling: 0.3
  functional-impairment: 0.45
  gait-disturbance: 0.28
  hand-clumsiness: 0.28
  hand-swelling: 0.42
  hypertrichosis: 0.14
  insomnia: 0.42
  joint-contractures: 0.12
  joint-stiffness: 0.58
  leg-pain: 0.35
  limb-autonomic-changes: 0.85
  limb-pain-out-of-proportion: 0.72
  limb-swelling: 0.72
  local-tenderness: 0.55
  mottled-skin: 0.32
  muscle-atrophy: 0.25
  muscle-weakness: 0.55
  paresthesia: 0.45
  periarticular-osteopenia: 0.42
  reduced-joint-motion: 0.75
  sensory-loss: 0.3
  severe-pain: 0.72
  shoulder-pain: 0.14
  skin-erythema: 0.42
  skin-warmth: 0.35
  sweating: 0.32
  thin-skin: 0.25
  tremor: 0.2
  unable-to-bear-weight: 0.18
  worse-with-cold: 0.3
  worse-with-use: 0.65
  wrist-pain: 0.3
  dry-skin: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
