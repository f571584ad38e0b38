# yaml-language-server: $schema=../../schema/disease.json
name: Latent tuberculosis infection
synonyms: [latent tuberculosis, LTBI, latent TB]
mondo: MONDO:0040753
icd10cm: [Z22.7]
expected: 0.00004
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1, 65+: 0.8}
usual_ages: {from: 8, to: 75}
urgency: routine
course: chronic
risks:
  africa-travel: 3
  crowded-living: 3
  healthcare-worker: 3
  homeless-or-prison: 5
  immigrant: 8
  injection-drug-use: 3
  known-hiv: 3
  south-asia-stay: 4
  tuberculosis-contact: 25
findings:
  calcified-granuloma: 0.12
  course-days: 0.03
  course-months: 0.3
  course-weeks: 0.07
  incidental-presentation: 0.8
  lung-nodule: 0.04
  pleural-thickening: 0.04
  positive-tuberculin-test: 0.95
