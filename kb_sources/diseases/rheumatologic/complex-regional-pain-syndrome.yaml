# yaml-language-server: $schema=../../schema/disease.json
name: Complex regional pain syndrome
synonyms: [CRPS, reflex sympathetic dystrophy, causalgia, Sudeck atrophy, algodystrophy]
mondo: MONDO:0019369
icd10cm: [G90.5, G56.4, G57.7]
prior: 0.00004
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.6, 65+: 0.8}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  recent-fracture: 40
  recent-trauma: 6
  recent-surgery: 4
  crush-injury: 15
  hand-injury: 8
  immobility: 3
  prior-stroke: 2
  known-fibromyalgia: 3
findings:
  limb-autonomic-changes: 0.85
  burning-pain: 0.82
  allodynia: 0.78
  reduced-joint-motion: 0.75
  severe-pain: 0.72
  limb-pain-out-of-proportion: 0.72
  limb-swelling: 0.72
  worse-with-use: 0.65
  course-months: 0.6
  joint-stiffness: 0.58
  muscle-weakness: 0.55
  bone-scan-uptake: 0.55
  arm-pain: 0.45
  paresthesia: 0.45
  hand-swelling: 0.42
  skin-erythema: 0.42
  periarticular-osteopenia: 0.42
  insomnia: 0.42
  foot-pain: 0.38
  course-weeks: 0.36
  leg-pain: 0.35
  skin-warmth: 0.35
  mottled-skin: 0.32
  sweating: 0.32
  foot-swelling: 0.3
  wrist-pain: 0.3
  cool-extremities: 0.3
  anxiety: 0.3
  depressed-mood: 0.3
  muscle-atrophy: 0.25
  thin-skin: 0.25
  brittle-nails: 0.22
  tremor: 0.2
  hypertrichosis: 0.14
  dystonia: 0.12
  course-days: 0.04
