# yaml-language-server: $schema=../../schema/disease.json
name: Pilonidal disease
synonyms:
  - pilonidal cyst
  - pilonidal abscess
  - pilonidal sinus
  - sacrococcygeal sinus
  - jeep disease
mondo: MONDO:0008249
icd10cm: [L05]
expected: 0.0006
ages: {"<15": 0.3, 15-44: 2.8, 45-64: 0.25, 65+: 0.04}
usual_ages: {from: 15, to: 40}
sexes: {male: 2.7, female: 1}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 3
  long-journey: 2
  mediterranean-ancestry: 1.6
  military-service: 2
  obesity: 1.8
  sedentary: 2.5
  shaving: 1.5
findings:
  anaerobes: 0.25
  buttock-pain: 0.45
  chills: 0.05
  chronic-inflammatory-infiltrate: 0.45
  coccyx-pain: 0.78
  course-days: 0.55
  course-hours: 0.12
  course-months: 0.2
  course-weeks: 0.13
  draining-sinus: 0.55
  episodic-course: 0.45
  fever: 0.13
  fluctuant-swelling: 0.55
  foul-wound-odor: 0.32
  gait-disturbance: 0.07
  high-crp: 0.32
  hypertrichosis: 0.35
  insomnia: 0.06
  leukocytosis: 0.24
  local-tenderness: 0.78
  low-back-pain: 0.17
  malaise: 0.11
  natal-cleft-sinus: 0.95
  pain-on-sitting: 0.75
  painful-skin-lump: 0.7
  painless-mass: 0.09
  poor-wound-healing: 0.2
  positive-wound-culture: 0.42
  progressive-course: 0.25
  pruritus: 0.15
  rectal-pain: 0.06
  recurrent-skin-infections: 0.3
  severe-pain: 0.3
  skin-cyst: 0.25
  skin-erythema: 0.62
  skin-fluid-collection: 0.5
  skin-induration: 0.48
  skin-warmth: 0.42
  staphylococcus-aureus: 0.12
  worse-with-use: 0.15
  wound-bleeding: 0.2
  wound-pus: 0.52
