# yaml-language-server: $schema=../../schema/disease.json
name: Surgical site infection
synonyms:
  - postoperative wound infection
  - surgical wound infection
  - infected incision
  - incisional infection
  - stitch abscess
  - wound infection
icd10cm: [T81.41, T81.42, T81.40, T81.49, O86.0]
expected: 0.0018
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.4, 65+: 1.5}
usual_ages: {from: 21, to: 82}
urgency: urgent
course: acute
causes:
  cellulitis: 0.35
  sepsis: 0.08
  skin-abscess: 0.22
risks:
  contaminated-wound: 6
  corticosteroid-use: 2
  known-diabetes: 2
  known-immunocompromise: 2
  obesity: 1.7
  orthopedic-surgery: 7
  prior-abdominal-surgery: 3
  prior-spine-surgery: 3
  recent-cesarean: 14
  recent-hospitalization: 8
  smoking: 1.5
findings:
  abdominal-pain: 0.25
  abscess-on-imaging: 0.3
  anaerobes: 0.12
  anemia: 0.35
  anorexia: 0.17
  bacteria-isolated: 0.55
  chills: 0.25
  coagulase-negative-staphylococci: 0.13
  course-days: 0.64
  course-hours: 0.25
  course-months: 0.02
  course-weeks: 0.09
  draining-sinus: 0.1
  escherichia-coli: 0.15
  fatigue: 0.25
  fever: 0.52
  fluctuant-swelling: 0.28
  foul-wound-odor: 0.28
  gram-positive-rods: 0.02
  high-crp: 0.82
  high-esr: 0.6
  high-fever: {rate: 0.0448, source: NHAMCS 2016-2021 without 2019, n: 49}  # written as 0.15
  high-procalcitonin: 0.25
  hyperglycemia: 0.24
  hypoalbuminemia: 0.28
  inflamed-incision: 0.9
  klebsiella: 0.07
  left-shift: 0.22
  leukocytosis: 0.58
  limb-swelling: 0.2
  local-tenderness: 0.8
  low-grade-fever: 0.28
  malaise: 0.35
  nausea: 0.13
  neutrophilia: 0.55
  painful-skin-lump: 0.2
  poor-wound-healing: 0.42
  positive-blood-culture: 0.07
  positive-wound-culture: 0.8
  pseudomonas: 0.08
  recent-surgery: 0.95
  rigors: 0.1
  severe-pain: 0.2
  skin-erythema: 0.82
  skin-fluid-collection: 0.42
  skin-induration: 0.48
  skin-necrosis: 0.07
  skin-tenderness: 0.62
  skin-warmth: 0.62
  spreading-erythema: 0.32
  staphylococcus-aureus: 0.38
  tachycardia: {rate: 0.331, source: NHAMCS 2016-2021 without 2019, n: 48}  # written as 0.35
  tender-lymphadenopathy: 0.08
  viridans-or-enterococcus: 0.12
  wound-bleeding: 0.1
  wound-dehiscence: 0.35
  wound-pus: 0.72
  wound-slough: 0.22
