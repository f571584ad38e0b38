# yaml-language-server: $schema=../../schema/disease.json
name: Nevus sebaceous
synonyms: [nevus sebaceus of Jadassohn, organoid nevus, sebaceous nevus]
icd10cm: [Q82.5]
expected: 0.0000012
ages: {"<15": 2, 15-44: 1.3, 45-64: 0.6, 65+: 0.3}
usual_ages: {from: 0, to: 64}
urgency: routine
course: chronic
causes:
  basal-cell-carcinoma: 0.01
findings:
  basaloid-palisading: 0.08
  blaschko-lines: 0.17
  bleeding-skin-lesion: 0.13
  course-days: 0.02
  course-hours: 0.03
  course-months: 0.92
  course-weeks: 0.03
  enlarging-skin-lesion: 0.48
  facial-rash: 0.22
  hyperkeratosis-histology: 0.55
  linear-rash: 0.28
  onset-at-birth: 0.78
  painless-mass: 0.35
  papillary-architecture: 0.45
  patchy-hair-loss: 0.58
  pigmented-lesion: 0.25
  pruritus: 0.13
  ras-pathway-mutation: 0.08
  scalp-nodule: 0.38
  scalp-rash: 0.32
  sebaceous-differentiation: 0.72
  seizure: 0.05
  skin-nodule: 0.35
  skin-plaques: 0.88
  symptoms-since-childhood: 0.58
  verrucous-lesion: 0.62
  yellow-hairless-plaque: 0.8
