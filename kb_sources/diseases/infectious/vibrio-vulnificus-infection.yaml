# yaml-language-server: $schema=../../schema/disease.json
name: Vibrio vulnificus infection
synonyms:
  - Vibrio vulnificus sepsis
  - Vibrio wound infection
  - Vibrio septicemia
mondo: MONDO:0043297
icd10cm: [B96.82]
expected: 0.0000012
ages: {"<15": 0.08, 15-44: 0.4, 45-64: 1.7, 65+: 1.8}
usual_ages: {from: 38, to: 82}
sexes: {male: 5, female: 1}
urgency: emergency
course: acute
causes:
  sepsis: 0.6
  necrotizing-fasciitis: 0.35
risks:
  heavy-alcohol-use: 5
  known-cirrhosis: 25
  known-diabetes: 2.5
  known-hemochromatosis: 20
  known-immunocompromise: 2.5
  known-liver-disease: 15
  raw-shellfish: 120
  seawater-exposure: 150
  skin-break: 10
  southeastern-us: 8
findings:
  abdominal-pain: 0.28
  altered-mental-status: 0.35
  anorexia: 0.3
  bullae: 0.68
  chills: 0.62
  course-days: 0.24
  course-hours: 0.75
  course-weeks: 0.01
  diarrhea: 0.35
  dizziness: 0.22
  fascial-thickening: 0.3
  fatigue: 0.38
  fever: 0.85
  gram-negative-rods: 0.65
  hand-swelling: 0.2
  headache: 0.17
  high-ck: 0.38
  high-creatinine: 0.55
  high-crp: 0.85
  high-lactate: 0.62
  high-procalcitonin: 0.7
  high-transaminases: 0.5
  hyperbilirubinemia: 0.35
  hypoalbuminemia: 0.45
  hypotension: 0.55
  ill-appearance: 0.62
  left-shift: 0.58
  leg-pain: 0.55
  leukocytosis: 0.5
  leukopenia: 0.15
  limb-pain-out-of-proportion: 0.42
  limb-swelling: 0.7
  low-bicarbonate: 0.45
  malaise: 0.35
  multiorgan-failure: 0.3
  myalgia: 0.25
  nausea: 0.35
  oliguria: 0.25
  positive-blood-culture: 0.68
  positive-wound-culture: 0.5
  prolonged-pt: 0.4
  purpura: 0.42
  rapid-progression: 0.7
  severe-pain: 0.5
  shock: 0.45
  skin-erythema: 0.7
  skin-necrosis: 0.45
  skin-tenderness: 0.58
  skin-warmth: 0.45
  spreading-erythema: 0.48
  sweating: 0.15
  tachycardia: 0.78
  tachypnea: 0.45
  thrombocytopenia: 0.58
  vibrio-vulnificus: 0.93
  violaceous-lesions: 0.4
  vomiting: 0.35
