# yaml-language-server: $schema=../../schema/disease.json
name: Lipoma
synonyms: [subcutaneous lipoma, benign fatty tumor, intramuscular lipoma, angiolipoma, spindle cell lipoma, fatty lump]
mondo: MONDO:0005106
icd10cm: [D17]
expected: 0.0003
ages: {"<15": 0.12, 15-44: 0.8, 45-64: 1.7, 65+: 1.2}
usual_ages: {from: 25, to: 73}
sexes: {male: 1.2, female: 1}
urgency: routine
course: chronic
risks:
  family-similar-illness: 1.5
findings:
  abdominal-wall-mass: 0.05
  atrial-mass: 0.005
  axillary-lump: 0.03
  bland-cytology: 0.7
  bowel-target-sign: 0.02
  breast-lump: 0.015
  calcified-mass: 0.02
  cd34-positive: 0.07
  chest-wall-mass: 0.07
  circumscribed-mass: 0.85
  colonic-mass: 0.03
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  deep-soft-tissue-mass: 0.13
  endobronchial-lesion: 0.003
  facial-swelling: 0.04
  fatty-mass: 0.9
  fdg-avid-lesion: 0.02
  groin-bulge: 0.015
  hand-swelling: 0.015
  heterogeneous-mass: 0.06
  incidental-presentation: 0.16
  lateral-neck-mass: 0.04
  limb-swelling: 0.1
  local-tenderness: 0.07
  mature-adipocytes: 0.95
  mediastinal-mass: 0.004
  mobile-mass: 0.72
  neck-mass: 0.14
  oral-mass: 0.03
  painful-mass: 0.08
  painless-mass: 0.85
  paresthesia: 0.04
  parotid-mass: 0.01
  periarticular-mass: 0.04
  rapidly-growing-mass: 0.015
  retroperitoneal-mass: 0.004
  s100-positive: 0.4
  scrotal-swelling: 0.005
  slow-growing-mass: 0.78
  small-bowel-mass: 0.015
  soft-subcutaneous-lump: 0.82
  spindle-cells: 0.05
  subcutaneous-nodules: 0.85
  submucosal-gut-mass: 0.05
