# yaml-language-server: $schema=../../schema/disease.json
name: Pilomatricoma
synonyms:
  - pilomatrixoma
  - calcifying epithelioma of Malherbe
  - Malherbe tumor
  - trichomatricoma
mondo: MONDO:0007564
icd10cm: [D23.3, D23.4]
expected: 0.000005
ages: {"<15": 4, 15-44: 0.8, 45-64: 0.4, 65+: 0.4}
usual_ages: {from: 2, to: 62}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
findings:
  basaloid-palisading: 0.2
  bland-cytology: 0.5
  calcified-mass: 0.55
  calcinosis-cutis: 0.2
  circumscribed-mass: 0.7
  course-days: 0.01
  course-months: 0.83
  course-weeks: 0.16
  deep-soft-tissue-mass: 0.06
  enlarging-skin-lesion: 0.5
  eyelid-lump: 0.07
  facial-swelling: 0.12
  firm-skin-nodule: 0.65
  ghost-cells: 0.95
  gradual-onset: 0.8
  heterogeneous-mass: 0.3
  local-tenderness: 0.22
  mobile-mass: 0.6
  multinucleated-giant-cells: 0.65
  neck-mass: 0.2
  nuclear-beta-catenin: 0.75
  painful-mass: 0.18
  painless-mass: 0.65
  parotid-mass: 0.06
  progressive-course: 0.4
  rock-hard-skin-nodule: 0.75
  scalp-nodule: 0.12
  skin-cyst: 0.3
  skin-erythema: 0.15
  skin-nodule: 0.8
  slow-growing-mass: 0.65
  soft-tissue-calcification: 0.6
  subcutaneous-nodules: 0.88
  sun-exposed-site-lesion: 0.4
  ulcerated-skin-lesion: 0.05
  violaceous-lesions: 0.22
