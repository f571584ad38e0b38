# yaml-language-server: $schema=../../schema/disease.json
name: Melanocytic nevus
synonyms:
  - benign mole
  - nevocellular nevus
  - compound nevus
  - intradermal nevus
  - dysplastic nevus
  - congenital melanocytic nevus
  - blue nevus
  - Spitz nevus
  - atypical nevus
  - mole
  - nevus
mondo: MONDO:0005073
icd10cm: [D22]
expected: 0.00005
ages: {"<15": 0.8, 15-44: 1.5, 45-64: 1, 65+: 0.5}
usual_ages: {from: 5, to: 65}
urgency: routine
course: chronic
risks:
  fair-skin: 2
  many-moles: 6
  sun-exposure: 1.5
findings:
  bland-cytology: 0.85
  bleeding-skin-lesion: 0.03
  changing-mole: 0.14
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.05
  enlarging-skin-lesion: 0.14
  firm-skin-nodule: 0.05
  flesh-colored-papules: 0.15
  gradual-onset: 0.35
  hyperpigmented-patches: 0.25
  hypertrichosis: 0.05
  incidental-presentation: 0.3
  irregular-pigmented-lesion: 0.09
  melanocytic-markers: 0.85
  nevus-cell-nests: 0.95
  nonitchy-rash: 0.2
  onset-at-birth: 0.1
  painless-mass: 0.12
  papules: 0.35
  pigmented-lesion: 0.9
  pruritus: 0.06
  s100-positive: 0.9
  skin-growth: 0.95
  skin-nodule: 0.18
  sun-exposed-site-lesion: 0.22
  symptoms-since-childhood: 0.35
  uniform-mole: 0.75
  verrucous-lesion: 0.05
