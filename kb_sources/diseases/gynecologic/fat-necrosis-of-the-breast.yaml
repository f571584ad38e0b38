# yaml-language-server: $schema=../../schema/disease.json
name: Fat necrosis of the breast
synonyms: [breast fat necrosis, traumatic fat necrosis of the breast, oil cyst of the breast]
mondo: MONDO:0001101
icd10cm: [N64.1]
expected: 0.000008
ages: {"<15": 0.01, 15-44: 0.6, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 32, to: 76}
sexes: {male: 1, female: 60}
urgency: routine
course: chronic
risks:
  anticoagulant-use: 2
  breast-implants: 5
  chest-radiation: 10
  chest-trauma: 15
  direct-blow: 5
  known-breast-cancer: 8
  obesity: 1.5
  recent-surgery: 4
  road-accident: 4
findings:
  anxiety: 0.1
  axillary-lymphadenopathy: 0.04
  benign-breast-imaging: 0.5
  breast-cysts: 0.2
  breast-lump: 0.92
  breast-microcalcifications: 0.32
  breast-pain: 0.3
  breast-redness: 0.12
  breast-skin-dimpling: 0.18
  breast-swelling: 0.12
  calcified-mass: 0.25
  chronic-inflammatory-infiltrate: 0.4
  circumscribed-mass: 0.35
  course-days: 0.04
  course-months: 0.48
  course-weeks: 0.48
  fat-necrosis-histology: 0.88
  fatty-mass: 0.35
  foamy-histiocytes: 0.55
  hard-breast-lump: 0.52
  incidental-presentation: 0.25
  local-bruising: 0.25
  multinucleated-giant-cells: 0.4
  nipple-retraction: 0.08
  painless-breast-lump: 0.55
  skin-induration: 0.2
  suspicious-breast-imaging: 0.35
  tender-breast-lump: 0.28
