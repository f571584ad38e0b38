# yaml-language-server: $schema=../../schema/disease.json
name: Mycosis fungoides
synonyms: [cutaneous T-cell lymphoma, CTCL, Sezary syndrome, Alibert-Bazin syndrome, folliculotropic mycosis fungoides]
mondo: MONDO:0009691
icd10cm: [C84.0, C84.1]
expected: 0.000015
ages: {"<15": 0.06, 15-44: 0.4, 45-64: 1.5, 65+: 2.7}
usual_ages: {from: 29, to: 81}
sexes: {male: 1.7, female: 1}
urgency: routine
course: chronic
broader: non-hodgkin-lymphoma
risks:
  african-ancestry: 1.6
  known-eczema: 3
  known-psoriasis: 2.5
findings:
  annular-lesions: 0.17
  arm-rash: 0.35
  atypical-t-cell-infiltrate: 0.85
  axillary-lymphadenopathy: 0.15
  bathing-trunk-patches: 0.55
  cd3-positive: 0.93
  cd30-positive: 0.15
  clonal-t-cell-receptor: 0.72
  course-months: 0.95
  course-weeks: 0.04
  desquamation: 0.15
  dry-skin: 0.25
  eczematous-rash: 0.28
  eosinophilia: 0.13
  epidermotropism: 0.85
  erythematous-patches: 0.75
  erythroderma: 0.15
  excoriations: 0.22
  follicular-hyperkeratosis: 0.08
  generalized-rash: 0.35
  high-ige: 0.2
  high-ldh: 0.18
  hyperpigmented-patches: 0.17
  hypopigmented-patches: 0.13
  inguinal-lymphadenopathy: 0.17
  itchy-rash: 0.65
  leg-rash: 0.45
  leonine-facies: 0.03
  leukocytosis: 0.14
  lichenification: 0.15
  lichenoid-infiltrate: 0.45
  lymphadenopathy: 0.25
  lymphocytosis: 0.09
  palmoplantar-keratoderma: 0.1
  papules: 0.2
  patchy-hair-loss: 0.13
  poikiloderma: 0.16
  progressive-course: 0.48
  pruritus: 0.72
  psoriasiform-hyperplasia: 0.25
  rash: 0.93
  recurrent-rash: 0.3
  scaly-rash: 0.72
  sezary-cells: 0.58
  skin-erythema: 0.41
  skin-fissures: 0.08
  skin-nodule: 0.2
  skin-plaques: 0.62
  spongiosis: 0.2
  telangiectasias: 0.1
  thick-discolored-nails: 0.08
  thin-skin: 0.12
  topical-steroid-failure: 0.5
  truncal-rash: 0.62
  ulcerated-skin-lesion: 0.11
  weight-loss: 0.08
  edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  skin-ulcer: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
