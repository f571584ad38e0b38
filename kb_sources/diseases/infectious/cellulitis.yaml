# yaml-language-server: $schema=../../schema/disease.json
name: Cellulitis
synonyms: [bacterial cellulitis, erysipelas, skin and soft tissue infection]
mondo: MONDO:0005230
icd10cm: [L03.11, L03.12, L03.211, L03.221, L03.3, L03.8, L03.9]
icd9cm: ["035", "681", "682"]
expected: 0.012
ages: {"<15": 0.55, 15-44: 1, 45-64: 1.3, 65+: 1}
urgency: urgent
course: acute
causes:
  osteomyelitis: 0.015
  sepsis: 0.05
risks:
  animal-bite: 14
  injection-drug-use: 5
  known-diabetes: 1.6
  known-immunocompromise: 1.6
  known-peripheral-arterial-disease: 1.8
  known-venous-insufficiency: 7
  obesity: 1.9
  prior-cardiac-surgery: 1.4
  radiation-therapy: 1.5
  recent-skin-infection: 15
  recent-surgery: 1.6
  recent-trauma: 3
  skin-break: 40
findings:
  ankle-pain: 0.025
  arm-pain: 0.025
  axillary-lymphadenopathy: 0.025
  bullae: 0.025
  calf-pain: 0.2
  calf-tenderness: 0.2
  chills: 0.2
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.2
  edema: 0.5
  facial-rash: 0.025
  facial-swelling: 0.025
  fatigue: 0.025
  fever: 0.5
  foot-pain: 0.2
  foot-ulcer: 0.025
  gait-disturbance: 0.025
  group-a-streptococcus: 0.2
  high-crp: 0.8
  high-esr: 0.5
  high-fever: 0.025
  hyperglycemia: 0.025
  ill-appearance: 0.025
  inguinal-lymphadenopathy: 0.2
  left-shift: 0.025
  leg-pain: 0.5
  leg-warmth-erythema: 0.8
  leukocytosis: 0.5
  low-grade-fever: 0.2
  lymphangitis: 0.2
  malaise: 0.2
  muscle-tenderness: 0.025
  neutrophilia: 0.5
  periorbital-edema: 0.025
  poor-wound-healing: 0.025
  positive-blood-culture: 0.025
  positive-wound-culture: 0.2
  pruritus: 0.025
  puffy-fingers: 0.025
  pustular-rash: 0.025
  rash: 0.2
  skin-erythema: 0.985
  skin-induration: 0.5
  skin-tenderness: 0.8
  skin-ulcer: 0.2
  skin-warmth: 0.8
  spreading-erythema: 0.5
  staphylococcus-aureus: 0.2
  tachycardia: 0.2
  tender-lymphadenopathy: 0.2
  tinea-pedis: 0.2
  unable-to-bear-weight: 0.025
  unilateral-leg-swelling: 0.8
  varicose-veins: 0.025
  wound-pus: 0.2
