# yaml-language-server: $schema=../../schema/disease.json
name: Deep vein thrombosis
synonyms: [deep venous thrombosis, DVT, venous thrombosis of the leg]
icd10cm: [I82.4, I82.62, I80.1, I80.2]
icd9cm: ["451.1", "453.4", "453.8"]
urgency: urgent
course: acute
causes:
  pulmonary-embolism: 0.15
risks:
  central-venous-catheter: 6
  chemotherapy: 4
  estrogen-use: 2.5
  family-thrombosis: 4
  immobility: 10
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
  recent-hospitalization: 3
  recent-surgery: 5
  recent-trauma: 3
  recent-travel: 1.5
  recurrent-miscarriage: 2
  sedentary: 1.3
  smoking: 1.2
findings:
  antiphospholipid-antibodies: 0.025
  calf-pain: 0.8
  calf-tenderness: 0.8
  course-days: 0.8
  course-hours: 0.5
  course-weeks: 0.2
  cyanosis: 0.025
  dyspnea: 0.025
  high-d-dimer: 0.985
  homans-sign: 0.2
  knee-pain: 0.025
  knee-swelling: 0.025
  leg-edema: 0.8
  leg-pain: 0.8
  leg-warmth-erythema: 0.5
  leukocytosis: 0.025
  low-grade-fever: 0.2
  migratory-thrombophlebitis: 0.025
  muscle-cramps: 0.025
  muscle-swelling: 0.025
  muscle-tenderness: 0.2
  palpable-venous-cord: 0.2
  pleuritic-chest-pain: 0.025
  skin-erythema: 0.5
  skin-induration: 0.025
  skin-tenderness: 0.2
  skin-warmth: 0.5
  tachycardia: 0.2
  unilateral-leg-swelling: 0.8
  varicose-veins: 0.2
  venous-thrombus-on-imaging: 0.985
  weight-loss: 0.025
  worse-with-use: 0.2
