# yaml-language-server: $schema=../../schema/disease.json
name: Mycetoma
synonyms:
  - Madura foot
  - eumycetoma
  - actinomycetoma
  - maduromycosis
mondo: MONDO:0016823
icd10cm: [B47]
expected: 0.0000003
ages: {"<15": 0.25, 15-44: 1.6, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 16, to: 62}
sexes: {male: 3.5, female: 1}
urgency: routine
course: chronic
risks:
  africa-travel: 35
  barefoot-walking: 100
  immigrant: 18
  latin-america-stay: 18
  rural-residence: 7
  skin-break: 6
  soil-exposure: 35
  south-asia-stay: 25
findings:
  anemia: 0.14
  antibiotic-failure: 0.38
  atrophic-scars: 0.17
  bone-destruction: 0.38
  branching-filaments: 0.38
  chronic-inflammatory-infiltrate: 0.25
  course-months: 0.95
  course-weeks: 0.04
  deep-soft-tissue-mass: 0.42
  draining-sinus: 0.82
  foot-pain: 0.3
  foot-swelling: 0.7
  fungal-hyphae: 0.42
  gait-disturbance: 0.22
  gram-positive-rods: 0.2
  granulomatous-inflammation: 0.7
  hand-swelling: 0.08
  high-esr: 0.38
  hyperpigmented-patches: 0.2
  inguinal-lymphadenopathy: 0.14
  limb-deformity: 0.25
  limb-swelling: 0.68
  lytic-bone-lesions: 0.3
  mycetoma-grains: 0.8
  nocardia: 0.17
  painless-mass: 0.62
  periosteal-reaction: 0.24
  positive-wound-culture: 0.5
  progressive-course: 0.5
  skin-induration: 0.58
  skin-nodule: 0.52
  skin-ulcer: 0.17
  slow-growing-mass: 0.78
  subcutaneous-nodules: 0.58
  suppurative-granulomas: 0.58
  wound-pus: 0.52
  skin-cyst: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
