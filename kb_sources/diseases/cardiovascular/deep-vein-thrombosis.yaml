# yaml-language-server: $schema=../../schema/disease.json
name: Deep vein thrombosis
synonyms: [blood clot in the leg, deep venous thrombosis, DVT, iliofemoral thrombosis, phlegmasia cerulea dolens, venous thrombosis of the leg]
icd10cm: [I82.4, I82.62, I80.1, I80.2]
icd9cm: ["451.1", "453.4", "453.8"]
expected: 0.0025
ages: {"<15": 0.03, 15-44: 0.6, 45-64: 1.3, 65+: 2.2}
usual_ages: {from: 25, to: 87}
urgency: urgent
course: acute
causes:
  pulmonary-embolism: 0.15
risks:
  androgen-use: 2
  central-venous-catheter: 6
  chemotherapy: 4
  estrogen-use: 2.5
  family-thrombosis: 4
  immobility: 10
  injection-drug-use: 3
  known-antiphospholipid-syndrome: 8
  known-cancer: 3.5
  known-heart-failure: 1.5
  known-lupus: 3
  known-nephrotic-syndrome: 6
  known-thrombophilia: 10
  known-venous-insufficiency: 2
  long-journey: 5
  obesity: 1.6
  oral-contraceptive-use: 3
  orthopedic-surgery: 7
  postpartum: 6
  pregnancy: 3
  prior-venous-thromboembolism: 14
  recent-fracture: 6
  recent-hospitalization: 3
  recent-surgery: 5
  recent-trauma: 3
  recent-travel: 1.5
  recurrent-miscarriage: 2
  sedentary: 1.3
  smoking: 1.2
  tamoxifen-use: 3
findings:
  ankle-swelling-one-side: 0.2
  antiphospholipid-antibodies: 0.03
  arm-swelling: 0.06
  calf-pain: 0.66
  calf-tenderness: 0.66
  course-days: 0.58
  course-hours: 0.25
  course-months: 0.02
  course-weeks: 0.15
  cyanosis: 0.06
  dyspnea: {rate: 0.102, source: NHAMCS 2016-2021 without 2019, n: 76}  # written as 0.03
  foot-swelling: 0.12
  gait-disturbance: 0.15
  gradual-onset: 0.25
  groin-pain: 0.06
  high-d-dimer: 0.93
  homans-sign: 0.17
  ivc-thrombus: 0.03
  knee-pain: 0.15
  knee-swelling: 0.03
  leg-edema: 0.8
  leg-heaviness: 0.25
  leg-pain: 0.8
  leg-warmth-erythema: 0.42
  leukocytosis: 0.03
  limb-swelling: 0.8
  low-grade-fever: 0.08
  migratory-thrombophlebitis: 0.03
  muscle-cramps: 0.25
  muscle-swelling: 0.1
  muscle-tenderness: 0.17
  pain-on-passive-stretch: 0.1
  palpable-venous-cord: 0.08
  pleuritic-chest-pain: 0.03
  posterior-knee-pain: 0.15
  posterior-thigh-pain: 0.1
  recurrent-thrombosis: 0.12
  relief-with-leg-elevation: 0.15
  skin-erythema: 0.3
  skin-induration: 0.03
  skin-tenderness: 0.17
  skin-warmth: 0.42
  superficial-vein-thrombus: 0.08
  tachycardia: {rate: 0.232, source: NHAMCS 2016-2021 without 2019, n: 74}  # written as 0.17
  unilateral-leg-swelling: 0.8
  varicose-veins: 0.14
  venous-thrombus-on-imaging: 0.95
  worse-standing: 0.15
  worse-with-use: 0.28
