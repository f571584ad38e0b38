# yaml-language-server: $schema=../../schema/disease.json
name: Dermatitis herpetiformis
synonyms:
  - Duhring disease
  - Duhring-Brocq disease
  - celiac rash
  - gluten rash
mondo: MONDO:0015614
icd10cm: [L13.0]
expected: 0.000004
ages: {"<15": 0.2, 15-44: 1.2, 45-64: 1.2, 65+: 0.7}
usual_ages: {from: 16, to: 72}
sexes: {male: 1.4, female: 1}
urgency: routine
course: relapsing
causes:
  celiac-disease: 0.6
risks:
  family-celiac-disease: 12
  known-celiac-disease: 50
  known-hashimoto: 3
  known-type-1-diabetes: 3
  northern-european-ancestry: 2.5
findings:
  abdominal-pain: 0.15
  anemia: 0.12
  arm-rash: 0.6
  bloating: 0.2
  bullae: 0.15
  buttock-leg-rash: 0.5
  celiac-antibodies: 0.78
  chronic-diarrhea: 0.18
  course-days: 0.04
  course-months: 0.75
  course-weeks: 0.21
  dermatitis-herpetiformis: 0.8
  episodic-course: 0.35
  erythematous-patches: 0.35
  excoriations: 0.75
  extensor-rash: 0.85
  facial-rash: 0.1
  fatigue: 0.2
  granular-papillary-iga: 0.92
  grouped-vesicles: 0.5
  hla-dq2-dq8: 0.95
  hyperpigmented-patches: 0.25
  insomnia: 0.15
  intraepithelial-lymphocytosis: 0.8
  itchy-rash: 0.92
  leg-rash: 0.55
  low-ferritin: 0.2
  neutrophilic-dermal-infiltrate: 0.7
  papules: 0.7
  pruritus: 0.95
  recurrent-rash: 0.65
  scalp-rash: 0.25
  skin-burning: 0.4
  skin-crusting: 0.4
  skin-erosions: 0.4
  skin-erythema: 0.19
  subepidermal-blister: 0.7
  symptoms-with-gluten: 0.25
  topical-steroid-failure: 0.3
  truncal-rash: 0.3
  urticaria: 0.15
  vesicular-rash: 0.7
  villous-atrophy: 0.65
  weight-loss: 0.08
  bone-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lichenification: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
