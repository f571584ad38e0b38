# yaml-language-server: $schema=../../schema/disease.json
name: Hidradenitis suppurativa
synonyms:
  - acne inversa
  - Verneuil disease
  - hidradenitis
  - apocrine acne
mondo: MONDO:0006559
icd10cm: [L73.2]
expected: 0.00025
ages: {"<15": 0.12, 15-44: 2.2, 45-64: 0.7, 65+: 0.1}
usual_ages: {from: 14, to: 52}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
causes:
  skin-abscess: 0.4
risks:
  african-ancestry: 2.5
  family-similar-illness: 5
  known-crohn-disease: 5
  known-diabetes: 1.5
  known-polycystic-ovaries: 3
  obesity: 1.9
  recent-antibiotics: 2
  smoking: 2.7
findings:
  acne: 0.28
  anemia: 0.15
  antibiotic-failure: 0.3
  atrophic-scars: 0.2
  axillary-groin-nodules: 0.92
  axillary-lump: 0.5
  bridging-scars: 0.5
  buttock-pain: 0.12
  comedonal-lesions: 0.22
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.73
  course-weeks: 0.1
  depressed-mood: 0.18
  draining-sinus: 0.5
  episodic-course: 0.6
  fever: 0.05
  fluctuant-swelling: 0.45
  foul-wound-odor: 0.38
  groin-pain: 0.2
  groin-rash: 0.18
  high-crp: 0.4
  high-esr: 0.4
  hyperpigmented-patches: 0.2
  intertriginous-rash: 0.3
  leukocytosis: 0.2
  natal-cleft-sinus: 0.08
  pain-on-sitting: 0.12
  painful-mass: 0.5
  painful-skin-lump: 0.85
  perianal-disease: 0.12
  perineal-pain: 0.12
  poor-wound-healing: 0.2
  positive-wound-culture: 0.45
  premenstrual-symptoms: 0.15
  pruritus: 0.3
  pustular-rash: 0.22
  raised-scar: 0.25
  recurrent-rash: 0.25
  recurrent-skin-infections: 0.75
  severe-pain: 0.3
  skin-erythema: 0.48
  skin-fluid-collection: 0.5
  skin-induration: 0.35
  skin-tenderness: 0.6
  skin-ulcer: 0.1
  skin-warmth: 0.25
  subcutaneous-nodules: 0.5
  symptoms-since-childhood: 0.12
  vulvar-mass: 0.07
  wound-pus: 0.6
