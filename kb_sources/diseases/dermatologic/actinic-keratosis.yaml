# yaml-language-server: $schema=../../schema/disease.json
name: Actinic keratosis
synonyms:
  - solar keratosis
  - senile keratosis
  - actinic keratoses
  - solar keratoses
  - actinic cheilitis
mondo: MONDO:0005173
icd10cm: [L57.0]
expected: 0.00006
ages: {"<15": 0.001, 15-44: 0.08, 45-64: 1, 65+: 4}
usual_ages: {from: 49, to: 88}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  cutaneous-squamous-cell-carcinoma: 0.03
risks:
  fair-skin: 5
  immunosuppressant-use: 3
  known-skin-cancer: 8
  northern-european-ancestry: 2
  prior-transplant: 8
  sun-exposure: 6
findings:
  arm-rash: 0.2
  bleeding-skin-lesion: 0.07
  course-days: 0.01
  course-months: 0.88
  course-weeks: 0.11
  enlarging-skin-lesion: 0.12
  epithelial-dysplasia: 0.85
  erythematous-patches: 0.45
  facial-rash: 0.3
  flat-brown-spots: 0.3
  gradual-onset: 0.8
  hand-rash: 0.22
  hyperkeratosis-histology: 0.85
  hyperpigmented-patches: 0.2
  incidental-presentation: 0.2
  keratotic-nodule: 0.22
  nonitchy-rash: 0.15
  papules: 0.4
  photosensitivity: 0.08
  pigmented-lesion: 0.06
  progressive-course: 0.4
  pruritus: 0.18
  rough-scaly-spots: 0.88
  scalp-rash: 0.25
  scaly-rash: 0.55
  skin-burning: 0.1
  skin-crusting: 0.2
  skin-erythema: 0.25
  skin-growth: 0.5
  skin-plaques: 0.2
  skin-tenderness: 0.12
  sun-damaged-skin: 0.8
  sun-exposed-site-lesion: 0.75
  telangiectasias: 0.2
  verrucous-lesion: 0.06
