# yaml-language-server: $schema=../../schema/disease.json
name: Superficial thrombophlebitis
synonyms:
  - superficial vein thrombosis
  - superficial phlebitis
  - phlebitis
  - Mondor disease
  - saphenous vein thrombosis
  - infusion phlebitis
icd10cm: [I80.0, I82.81, I82.61]
expected: 0.00045
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 1.4, 65+: 1.6}
usual_ages: {from: 27, to: 82}
sexes: {male: 0.65, female: 1}
urgency: urgent
course: acute
causes:
  deep-vein-thrombosis: 0.15
risks:
  central-venous-catheter: 5
  estrogen-use: 2
  immobility: 2
  injection-drug-use: 5
  known-cancer: 2
  known-thrombophilia: 5
  known-venous-insufficiency: 6
  long-journey: 2
  obesity: 1.5
  postpartum: 4
  pregnancy: 2.5
  prior-venous-thromboembolism: 5
  recent-hospitalization: 3
  recent-trauma: 2
findings:
  arm-pain: 0.18
  arm-swelling: 0.09
  breast-pain: 0.02
  bruising: 0.06
  burning-pain: 0.15
  calf-pain: 0.35
  calf-tenderness: 0.25
  catheter-site-inflammation: 0.1
  course-days: 0.67
  course-hours: 0.18
  course-months: 0.02
  course-weeks: 0.13
  forearm-pain: 0.1
  gait-disturbance: 0.08
  high-crp: 0.35
  high-d-dimer: 0.52
  hyperpigmented-patches: 0.08
  leg-pain: 0.68
  leg-warmth-erythema: 0.45
  leukocytosis: 0.12
  limb-swelling: 0.42
  linear-rash: 0.2
  local-tenderness: 0.82
  low-grade-fever: 0.1
  lymphangitis: 0.08
  malaise: 0.08
  migratory-thrombophlebitis: 0.04
  painful-skin-lump: 0.35
  palpable-venous-cord: 0.82
  posterior-knee-pain: 0.05
  pruritus: 0.12
  skin-erythema: 0.75
  skin-induration: 0.52
  skin-tenderness: 0.65
  skin-warmth: 0.62
  subcutaneous-nodules: 0.15
  superficial-vein-thrombus: 0.93
  unilateral-leg-swelling: 0.25
  varicose-veins: 0.58
  venous-reflux: 0.38
  venous-thrombus-on-imaging: 0.15
  worse-standing: 0.2
  worse-with-use: 0.25
