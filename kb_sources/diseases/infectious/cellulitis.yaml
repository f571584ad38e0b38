# yaml-language-server: $schema=../../schema/disease.json
name: Cellulitis
synonyms: [bacterial cellulitis, bacterial skin infection, leg cellulitis, skin and soft tissue infection]
mondo: MONDO:0005230
icd10cm: [L03.11, L03.12, L03.211, L03.221, L03.3, L03.8, L03.9]
icd9cm: ["035", "681", "682"]
expected: 0.01
ages: {"<15": 0.5, 15-44: 0.9, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 12, to: 87}
urgency: urgent
course: acute
causes:
  osteomyelitis: 0.015
  sepsis: 0.05
  skin-abscess: 0.1
risks:
  animal-bite: 14
  body-piercing: 2
  contaminated-wound: 6
  injection-drug-use: 5
  known-diabetes: 1.6
  known-eczema: 1.6
  known-immunocompromise: 1.6
  known-peripheral-arterial-disease: 1.8
  known-venous-insufficiency: 7
  obesity: 1.9
  prior-cardiac-surgery: 1.4
  prior-node-dissection: 6
  radiation-therapy: 1.5
  recent-skin-infection: 15
  recent-surgery: 1.6
  recent-trauma: 3
  skin-break: 40
findings:
  ankle-pain: 0.03
  anorexia: 0.1
  antibiotic-failure: 0.1
  arm-pain: 0.1
  arm-swelling: 0.08
  axillary-lymphadenopathy: 0.03
  bullae: 0.03
  calf-pain: 0.17
  calf-tenderness: 0.17
  chills: 0.22
  course-days: 0.62
  course-hours: 0.3
  course-weeks: 0.08
  edema: 0.55
  erythematous-patches: 0.3
  facial-rash: 0.03
  facial-swelling: 0.03
  fatigue: 0.14
  fever: 0.38
  foot-pain: 0.17
  foot-swelling: 0.18
  foot-ulcer: 0.03
  gait-disturbance: 0.08
  groin-pain: 0.06
  group-a-streptococcus: 0.17
  hand-swelling: 0.08
  headache: 0.07
  high-crp: 0.66
  high-d-dimer: 0.3
  high-esr: 0.42
  high-fever: {probability: 0.01, source: NHAMCS 2016-2021 without 2019, n: 707}  # written as 0.03
  hyperglycemia: 0.15
  ill-appearance: 0.06
  inguinal-lymphadenopathy: 0.17
  left-shift: 0.03
  leg-pain: 0.58
  leg-rash: 0.15
  leg-warmth-erythema: 0.58
  leukocytosis: 0.42
  limb-swelling: 0.7
  local-tenderness: 0.5
  low-grade-fever: 0.17
  lymphangitis: 0.1
  malaise: 0.25
  myalgia: 0.07
  nausea: 0.06
  neutrophilia: 0.42
  painful-rash: 0.18
  periorbital-edema: 0.03
  poor-wound-healing: 0.03
  positive-blood-culture: 0.03
  positive-wound-culture: 0.17
  progressive-course: 0.28
  pruritus: 0.08
  raised-demarcated-erythema: 0.08
  rash: 0.18
  rigors: 0.08
  skin-burning: 0.18
  skin-erythema: 0.95
  skin-fissures: 0.1
  skin-induration: 0.42
  skin-maceration: 0.1
  skin-tenderness: 0.82
  skin-ulcer: 0.17
  skin-warmth: 0.82
  spreading-erythema: 0.6
  staphylococcus-aureus: 0.17
  stasis-pigmentation: 0.12
  sudden-onset: 0.2
  tachycardia: {rate: 0.239, source: NHAMCS 2016-2021 without 2019, n: 628}  # written as 0.17
  tender-lymphadenopathy: 0.17
  tinea-pedis: 0.17
  unable-to-bear-weight: 0.08
  unilateral-leg-swelling: 0.55
  varicose-veins: 0.03
  warm-swollen-foot: 0.12
  wound-pus: 0.17
