# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous leishmaniasis
synonyms:
  - oriental sore
  - Baghdad boil
  - mucocutaneous leishmaniasis
  - espundia
  - chiclero ulcer
  - tegumentary leishmaniasis
mondo: MONDO:0005446
icd10cm: [B55.1, B55.2]
expected: 0.0000015
ages: {"<15": 1, 15-44: 1.4, 45-64: 0.8, 65+: 0.6}
usual_ages: {from: 4, to: 65}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
risks:
  immigrant: 10
  latin-america-stay: 40
  middle-east-stay: 60
  military-service: 6
  recent-travel: 6
  rural-residence: 4
  sandfly-exposure: 800
  tropical-travel: 50
findings:
  antibiotic-failure: 0.52
  arm-rash: 0.35
  atrophic-scars: 0.12
  chronic-crusted-ulcer: 0.7
  chronic-inflammatory-infiltrate: 0.58
  course-days: 0.02
  course-months: 0.7
  course-weeks: 0.28
  enlarging-skin-lesion: 0.68
  epistaxis: 0.05
  facial-rash: 0.35
  granulomatous-inflammation: 0.68
  hand-rash: 0.17
  inoculation-lesion: 0.35
  leg-rash: 0.3
  leishmania: 0.92
  lymphadenopathy: 0.18
  multinucleated-giant-cells: 0.25
  nasal-congestion: 0.07
  nasal-crusting: 0.09
  oral-ulcers: 0.05
  papules: 0.32
  poor-wound-healing: 0.58
  pruritus: 0.17
  saddle-nose: 0.04
  satellite-lesions: 0.12
  skin-crusting: 0.58
  skin-erythema: 0.42
  skin-induration: 0.48
  skin-nodule: 0.52
  skin-plaques: 0.42
  skin-tenderness: 0.12
  skin-ulcer: 0.72
  sporotrichoid-nodules: 0.11
  topical-steroid-failure: 0.14
  ulcerated-skin-lesion: 0.4
  verrucous-lesion: 0.1
  wound-pus: 0.14
