# yaml-language-server: $schema=../../schema/disease.json
name: Nodular fasciitis
synonyms: [pseudosarcomatous fasciitis, pseudosarcomatous fibromatosis, cranial fasciitis, proliferative fasciitis]
mondo: MONDO:0004187
icd10cm: [M72.4]
expected: 0.000006
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 0.8, 65+: 0.3}
usual_ages: {from: 12, to: 62}
urgency: routine
course: acute
risks:
  recent-trauma: 2
findings:
  arm-swelling: 0.16
  bland-cytology: 0.62
  breast-lump: 0.03
  cd68-positive: 0.4
  chest-wall-mass: 0.08
  chronic-inflammatory-infiltrate: 0.45
  circumscribed-mass: 0.68
  course-days: 0.13
  course-months: 0.27
  course-weeks: 0.6
  deep-soft-tissue-mass: 0.27
  facial-swelling: 0.11
  fascial-thickening: 0.3
  fascicular-pattern: 0.45
  fdg-avid-lesion: 0.15
  firm-skin-nodule: 0.52
  forearm-pain: 0.1
  heterogeneous-mass: 0.3
  high-mitotic-activity: 0.32
  hypervascular-mass: 0.25
  incidental-presentation: 0.12
  infiltrative-mass: 0.2
  limb-swelling: 0.22
  local-tenderness: 0.38
  mobile-mass: 0.42
  myofibroblastic-proliferation: 0.85
  myxoid-stroma: 0.55
  myxoma-histology: 0.15
  neck-mass: 0.11
  oral-mass: 0.04
  osteoclast-like-giant-cells: 0.2
  painful-mass: 0.42
  painless-mass: 0.48
  paresthesia: 0.05
  parotid-mass: 0.03
  rapidly-growing-mass: 0.78
  sma-positive: 0.92
  spindle-cells: 0.94
  storiform-pattern: 0.42
  subcutaneous-nodules: 0.62
  usp6-rearrangement: 0.85
  vimentin-positive: 0.68
