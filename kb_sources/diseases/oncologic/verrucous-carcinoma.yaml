# yaml-language-server: $schema=../../schema/disease.json
name: Verrucous carcinoma
synonyms: [Ackerman tumor, carcinoma cuniculatum, verrucous squamous cell carcinoma, oral florid papillomatosis]
mondo: MONDO:0006006
icd10cm: [C06]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.3, 65+: 2.2}
usual_ages: {from: 38, to: 85}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
risks:
  chewing-tobacco: 10
  known-hpv: 3
  smoking: 2
findings:
  bland-cytology: 0.4
  bone-destruction: 0.15
  cervical-lymphadenopathy: 0.15
  chronic-inflammatory-infiltrate: 0.45
  course-months: 0.95
  course-weeks: 0.05
  enlarging-skin-lesion: 0.3
  foot-ulcer: 0.1
  foul-wound-odor: 0.12
  gingival-mass: 0.15
  hoarseness: 0.07
  hyperkeratosis-histology: 0.8
  koilocytes: 0.1
  local-invasion: 0.3
  oral-mass: 0.5
  oral-white-patch: 0.35
  painful-chewing: 0.15
  painful-mass: 0.3
  painless-mass: 0.45
  papillary-architecture: 0.45
  penile-mass: 0.08
  skin-growth: 0.35
  slow-growing-mass: 0.7
  squamous-carcinoma-histology: 0.7
  ulcerated-skin-lesion: 0.2
  verrucous-lesion: 0.85
