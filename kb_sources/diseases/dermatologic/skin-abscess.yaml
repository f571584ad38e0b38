# yaml-language-server: $schema=../../schema/disease.json
name: Skin abscess
synonyms:
  - cutaneous abscess
  - boil
  - furuncle
  - carbuncle
  - subcutaneous abscess
  - soft tissue abscess
  - MRSA abscess
  - abscess of the skin
icd10cm: [L02]
expected: 0.008
ages: {"<15": 0.6, 15-44: 1.5, 45-64: 1.1, 65+: 0.45}
usual_ages: {from: 3, to: 68}
sexes: {male: 1.15, female: 1}
urgency: urgent
course: acute
causes:
  cellulitis: 0.35
  sepsis: 0.01
risks:
  athlete: 1.5
  homeless-or-prison: 3
  injection-drug-use: 10
  known-diabetes: 1.8
  known-immunocompromise: 1.8
  obesity: 1.3
  recent-skin-infection: 5
  shaving: 2.5
  skin-break: 4
findings:
  abscess-on-imaging: 0.7
  anaerobes: 0.12
  antibiotic-failure: 0.14
  arm-pain: 0.15
  axillary-lump: 0.14
  bacteria-isolated: 0.55
  buttock-pain: 0.13
  central-punctum: 0.18
  chills: 0.11
  course-days: 0.77
  course-hours: 0.12
  course-months: 0.01
  course-weeks: 0.1
  draining-sinus: 0.05
  facial-swelling: 0.07
  fever: 0.16
  fluctuant-swelling: 0.75
  foul-wound-odor: 0.1
  gram-positive-cocci: 0.75
  gram-positive-rods: 0.02
  groin-pain: 0.08
  hand-swelling: 0.06
  high-crp: 0.5
  hyperglycemia: 0.12
  leg-pain: 0.17
  leukocytosis: 0.35
  limb-swelling: 0.3
  local-tenderness: 0.75
  lymphangitis: 0.04
  malaise: 0.12
  neutrophilia: 0.3
  pain-on-sitting: 0.09
  painful-mass: 0.6
  painful-skin-lump: 0.88
  positive-wound-culture: 0.85
  pustular-rash: 0.22
  rapidly-growing-mass: 0.15
  recurrent-skin-infections: 0.28
  severe-pain: 0.25
  skin-erythema: 0.88
  skin-fluid-collection: 0.88
  skin-induration: 0.65
  skin-necrosis: 0.07
  skin-tenderness: 0.85
  skin-warmth: 0.62
  spreading-erythema: 0.2
  staphylococcus-aureus: 0.7
  subcutaneous-nodules: 0.25
  tachycardia: {rate: 0.212, source: NHAMCS 2016-2021 without 2019, n: 406}  # written as 0.18
  tender-lymphadenopathy: 0.14
  tender-neck-swelling: 0.04
  vulvar-mass: 0.05
  wound-pus: 0.58
