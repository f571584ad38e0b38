# yaml-language-server: $schema=../../schema/disease.json
name: Gas gangrene
synonyms:
  - clostridial myonecrosis
  - clostridial gangrene
  - Clostridium perfringens myonecrosis
  - Clostridium septicum myonecrosis
mondo: MONDO:0005767
icd10cm: [A48.0]
prior: 0.000005
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.2, 65+: 1.7}
sexes: {male: 1.8, female: 1}
urgency: emergency
course: acute
causes:
  sepsis: 0.65
risks:
  contaminated-wound: 80
  crush-injury: 20
  injection-drug-use: 8
  known-colorectal-cancer: 8
  known-diabetes: 3
  known-peripheral-arterial-disease: 4
  penetrating-injury: 25
  recent-surgery: 5
  recent-trauma: 12
findings:
  altered-mental-status: 0.35
  anemia: 0.42
  bronze-skin: 0.18
  bullae: 0.55
  clostridium: 0.85
  course-days: 0.24
  course-hours: 0.75
  course-weeks: 0.01
  fever: 0.65
  foul-wound-odor: 0.48
  gram-positive-rods: 0.7
  high-ck: 0.68
  high-creatinine: 0.48
  high-crp: 0.88
  high-lactate: 0.65
  hypotension: 0.5
  ill-appearance: 0.7
  jaundice: 0.12
  leg-pain: 0.52
  leukocytosis: 0.72
  limb-pain-out-of-proportion: 0.72
  limb-swelling: 0.75
  low-bicarbonate: 0.45
  muscle-swelling: 0.55
  positive-blood-culture: 0.25
  rapid-progression: 0.75
  severe-pain: 0.8
  shock: 0.4
  skin-erythema: 0.42
  skin-necrosis: 0.58
  skin-tenderness: 0.6
  soft-tissue-gas: 0.88
  subcutaneous-emphysema: 0.55
  sudden-onset: 0.55
  sweating: 0.3
  tachycardia: 0.85
  violaceous-lesions: 0.45
  wound-pus: 0.25
