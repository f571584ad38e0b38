# yaml-language-server: $schema=../../schema/disease.json
name: Epidermoid cyst
synonyms:
  - epidermal inclusion cyst
  - sebaceous cyst
  - epidermal cyst
  - infundibular cyst
  - pilar cyst
  - trichilemmal cyst
mondo: MONDO:0007547
icd10cm: [L72.0, L72.1, L72.3]
expected: 0.0004
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 16, to: 72}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  skin-abscess: 0.15
risks:
  skin-break: 1.5
findings:
  acne: 0.15
  axillary-lump: 0.04
  central-punctum: 0.52
  cheesy-skin-discharge: 0.38
  circumscribed-mass: 0.6
  course-days: 0.14
  course-hours: 0.01
  course-months: 0.7
  course-weeks: 0.15
  cystic-mass: 0.4
  deep-soft-tissue-mass: 0.06
  draining-sinus: 0.05
  enlarging-skin-lesion: 0.4
  facial-swelling: 0.07
  firm-skin-nodule: 0.2
  flesh-colored-papules: 0.25
  fluctuant-swelling: 0.25
  foul-wound-odor: 0.12
  gradual-onset: 0.75
  keratin-filled-cyst: 0.95
  local-tenderness: 0.28
  lump-varies-in-size: 0.14
  mobile-mass: 0.55
  multinucleated-giant-cells: 0.25
  neck-mass: 0.12
  painful-mass: 0.2
  painful-skin-lump: 0.32
  painless-mass: 0.55
  progressive-course: 0.38
  restricted-diffusion: 0.05
  scalp-nodule: 0.12
  scrotal-swelling: 0.03
  skin-cyst: 0.85
  skin-erythema: 0.25
  skin-fluid-collection: 0.2
  skin-growth: 0.45
  skin-induration: 0.1
  skin-nodule: 0.55
  skin-tenderness: 0.2
  skin-warmth: 0.1
  slow-growing-mass: 0.55
  soft-subcutaneous-lump: 0.35
  subcutaneous-nodules: 0.65
  sun-exposed-site-lesion: 0.2
  wound-pus: 0.12
