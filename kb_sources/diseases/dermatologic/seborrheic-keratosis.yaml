# yaml-language-server: $schema=../../schema/disease.json
name: Seborrheic keratosis
synonyms:
  - seborrheic wart
  - senile wart
  - basal cell papilloma
  - seborrheic keratoses
  - irritated seborrheic keratosis
mondo: MONDO:0008420
icd10cm: [L82]
expected: 0.000035
ages: {"<15": 0.002, 15-44: 0.2, 45-64: 1.3, 65+: 3}
usual_ages: {from: 38, to: 86}
urgency: routine
course: chronic
risks:
  family-similar-illness: 2
  sun-exposure: 1.3
findings:
  bland-cytology: 0.75
  bleeding-skin-lesion: 0.08
  changing-mole: 0.12
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  enlarging-skin-lesion: 0.3
  eruptive-seborrheic-keratoses: 0.2
  gradual-onset: 0.85
  horn-cysts: 0.88
  hyperkeratosis-histology: 0.88
  hyperpigmented-patches: 0.2
  incidental-presentation: 0.2
  irregular-pigmented-lesion: 0.12
  keratotic-nodule: 0.22
  nonitchy-rash: 0.18
  papules: 0.35
  pigmented-lesion: 0.8
  progressive-course: 0.42
  pruritus: 0.25
  scaly-rash: 0.15
  skin-crusting: 0.14
  skin-erythema: 0.08
  skin-growth: 0.95
  skin-nodule: 0.12
  skin-plaques: 0.35
  slow-growing-mass: 0.25
  stuck-on-lesion: 0.88
  sun-exposed-site-lesion: 0.32
  truncal-rash: 0.3
  uniform-mole: 0.22
  verrucous-lesion: 0.55
