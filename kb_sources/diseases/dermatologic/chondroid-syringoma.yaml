# yaml-language-server: $schema=../../schema/disease.json
name: Chondroid syringoma
synonyms: [mixed tumor of the skin, cutaneous mixed tumor, apocrine mixed tumor]
mondo: MONDO:0002200
icd10cm: [D23.9]
expected: 0.0000006
ages: {"<15": 0.08, 15-44: 0.9, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 22, to: 78}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
findings:
  biphasic-tumor: 0.38
  bland-cytology: 0.58
  calcified-mass: 0.08
  chondromyxoid-stroma: 0.9
  circumscribed-mass: 0.82
  course-months: 0.97
  course-weeks: 0.03
  cytokeratin-positive: 0.38
  duct-like-structures: 0.8
  ema-positive: 0.2
  enlarging-skin-lesion: 0.32
  eyelid-lump: 0.12
  facial-swelling: 0.18
  firm-skin-nodule: 0.62
  flesh-colored-papules: 0.2
  horn-cysts: 0.13
  mature-adipocytes: 0.13
  mobile-mass: 0.52
  myoepithelial-markers: 0.52
  myxoid-stroma: 0.58
  p40-p63-positive: 0.22
  painless-mass: 0.85
  s100-positive: 0.35
  scalp-nodule: 0.15
  skin-nodule: 0.82
  slow-growing-mass: 0.88
  subcutaneous-nodules: 0.45
  vimentin-positive: 0.2
