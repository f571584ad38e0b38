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
  injection-drug-use: 3
findings:
  africa-travel: 0.08
  calcified-granuloma: 0.12
  course-days: 0.03
  course-months: 0.3
  course-weeks: 0.07
  crowded-living: 0.12
  healthcare-worker: 0.12
  homeless-or-prison: 0.08
  immigrant: 0.4
  incidental-presentation: 0.8
  known-hiv: 0.05
  lung-nodule: 0.04
  pleural-thickening: 0.04
  positive-tuberculin-test: 0.95
  south-asia-stay: 0.12
  tuberculosis-contact: 0.35
