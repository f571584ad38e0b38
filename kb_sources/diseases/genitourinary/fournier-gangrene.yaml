# yaml-language-server: $schema=../../schema/disease.json
name: Fournier gangrene
synonyms:
  - Fournier's gangrene
  - perineal necrotizing fasciitis
  - necrotizing fasciitis of the perineum
  - scrotal gangrene
mondo: MONDO:0043352
icd10cm: [N49.3, N76.82]
expected: 0.000025
ages: {"<15": 0.02, 15-44: 0.45, 45-64: 1.7, 65+: 1.8}
usual_ages: {from: 33, to: 82}
sexes: {male: 8, female: 1}
urgency: emergency
course: acute
broader: necrotizing-fasciitis
causes:
  sepsis: 0.55
risks:
  heavy-alcohol-use: 4
  known-cirrhosis: 3
  known-diabetes: 4.8
  known-immunocompromise: 3
  recent-skin-infection: 4
  sglt2-inhibitor-use: 5
  urinary-catheter: 3
  urologic-procedure: 5
findings:
  abscess-on-imaging: 0.3
  altered-mental-status: 0.2
  anaerobes: 0.38
  anemia: 0.42
  anorexia: 0.24
  antibiotic-failure: 0.2
  bacteria-isolated: 0.55
  bullae: 0.18
  buttock-pain: 0.15
  chills: 0.38
  course-days: 0.7
  course-hours: 0.24
  course-weeks: 0.06
  dysuria: 0.15
  escherichia-coli: 0.42
  fascial-thickening: 0.55
  fatigue: 0.32
  fever: 0.7
  fluctuant-swelling: 0.25
  foul-wound-odor: 0.55
  generalized-weakness: 0.3
  gram-positive-rods: 0.02
  groin-pain: 0.3
  headache: 0.14
  high-bun: 0.5
  high-creatinine: 0.45
  high-crp: 0.95
  high-hba1c: 0.55
  high-lactate: 0.5
  high-procalcitonin: 0.7
  hyperglycemia: 0.6
  hypoalbuminemia: 0.6
  hyponatremia: 0.48
  hypotension: 0.3
  ill-appearance: 0.58
  klebsiella: 0.16
  left-shift: 0.55
  leukocytosis: 0.85
  low-bicarbonate: 0.35
  lower-abdominal-pain: 0.2
  malaise: 0.45
  marked-leukocytosis: 0.22
  myalgia: 0.11
  nausea: 0.2
  neutrophilia: 0.8
  obesity: 0.5
  penile-swelling: 0.3
  perianal-fluctuance: 0.25
  perineal-necrosis: 0.8
  perineal-pain: 0.72
  perineal-swelling: 0.68
  positive-blood-culture: 0.22
  positive-wound-culture: 0.82
  rapid-progression: 0.62
  rectal-pain: 0.2
  scrotal-erythema: 0.8
  scrotal-swelling: 0.85
  severe-pain: 0.62
  shock: 0.2
  skin-induration: 0.48
  skin-necrosis: 0.65
  skin-tenderness: 0.65
  skin-ulcer: 0.2
  skin-warmth: 0.45
  soft-tissue-gas: 0.85
  spreading-erythema: 0.48
  staphylococcus-aureus: 0.15
  subcutaneous-emphysema: 0.45
  sweating: 0.13
  tachycardia: 0.72
  tachypnea: 0.38
  testicular-pain: 0.72
  thrombocytopenia: 0.2
  urinary-retention: 0.1
  violaceous-lesions: 0.25
  viridans-or-enterococcus: 0.28
  vomiting: 0.14
  vulvar-erythema: 0.75
  vulvar-pain: 0.6
  wound-pus: 0.48
