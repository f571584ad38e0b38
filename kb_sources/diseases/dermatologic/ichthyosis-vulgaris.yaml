# yaml-language-server: $schema=../../schema/disease.json
name: Ichthyosis vulgaris
synonyms: [ichthyosis, X-linked ichthyosis, fish scale disease]
mondo: MONDO:0024304
icd10cm: [Q80]
expected: 0.000004
ages: {"<15": 3.5, 15-44: 0.8, 45-64: 0.3, 65+: 0.2}
usual_ages: {from: 0.2, to: 35}
urgency: routine
course: chronic
risks:
  family-atopy: 2.5
  known-eczema: 5
findings:
  arm-rash: 0.45
  course-months: 0.95
  course-weeks: 0.04
  desquamation: 0.45
  dry-skin: 0.95
  eczematous-rash: 0.3
  extensor-rash: 0.55
  family-similar-illness: 0.5
  follicular-hyperkeratosis: 0.45
  generalized-rash: 0.22
  heat-intolerance: 0.07
  hyperkeratosis-histology: 0.6
  hyperpigmented-patches: 0.14
  ichthyosis: 0.92
  leg-rash: 0.65
  nonitchy-rash: 0.35
  onset-at-birth: 0.1
  palmoplantar-keratoderma: 0.18
  pruritus: 0.38
  reduced-sweating: 0.12
  scalp-rash: 0.14
  scaly-rash: 0.8
  seasonal-pattern: 0.42
  skin-fissures: 0.22
  skin-thickening: 0.18
  symptoms-since-childhood: 0.75
  truncal-rash: 0.3
  worse-with-cold: 0.55
