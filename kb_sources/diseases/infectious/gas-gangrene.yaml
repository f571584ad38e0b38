# yaml-language-server: $schema=../../schema/disease.json
name: Gas gangrene
synonyms:
  - clostridial myonecrosis
  - clostridial gangrene
  - Clostridium perfringens myonecrosis
  - Clostridium septicum myonecrosis
mondo: MONDO:0005767
icd10cm: [A48.0]
expected: 0.000005
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.2, 65+: 1.7}
usual_ages: {from: 21, to: 80}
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
  abdominal-pain: 0.15
  acidemia: 0.4
  altered-mental-status: 0.35
  anemia: 0.42
  anorexia: 0.23
  arm-pain: 0.15
  bronze-skin: 0.18
  bullae: 0.55
  chills: 0.25
  clostridium: 0.85
  course-days: 0.24
  course-hours: 0.75
  course-weeks: 0.01
  dizziness: 0.2
  fascial-thickening: 0.3
  fatigue: 0.29
  fever: 0.65
  foul-wound-odor: 0.48
  gram-positive-rods: 0.7
  headache: 0.13
  hemoglobinuria: 0.08
  high-ck: 0.68
  high-creatinine: 0.48
  high-crp: 0.88
  high-lactate: 0.65
  high-ldh: 0.4
  hyperkalemia: 0.2
  hypotension: 0.5
  ill-appearance: 0.7
  jaundice: 0.12
  left-shift: 0.45
  leg-pain: 0.52
  leukocytosis: 0.72
  limb-pain-out-of-proportion: 0.72
  limb-swelling: 0.75
  low-bicarbonate: 0.45
  malaise: 0.33
  multiorgan-failure: 0.25
  muscle-swelling: 0.55
  myalgia: 0.1
  oliguria: 0.25
  positive-blood-culture: 0.25
  positive-wound-culture: 0.6
  rapid-progression: 0.75
  severe-pain: 0.8
  shock: 0.4
  skin-erythema: 0.42
  skin-induration: 0.3
  skin-necrosis: 0.58
  skin-tenderness: 0.6
  soft-tissue-gas: 0.88
  subcutaneous-emphysema: 0.55
  sudden-onset: 0.55
  sweating: 0.3
  tachycardia: 0.85
  tachypnea: 0.5
  thrombocytopenia: 0.25
  violaceous-lesions: 0.45
  vomiting: 0.18
  wound-pus: 0.25
