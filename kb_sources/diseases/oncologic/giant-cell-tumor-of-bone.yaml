# yaml-language-server: $schema=../../schema/disease.json
name: Giant cell tumor of bone
synonyms: [osteoclastoma, giant cell bone tumor, GCTB]
mondo: MONDO:0005674
icd10cm: [D48.0]
expected: 0.000007
ages: {"<15": 0.12, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 17, to: 58}
sexes: {male: 1, female: 1.2}
urgency: routine
course: chronic
findings:
  back-pain: 0.09
  blood-filled-spaces: 0.15
  bone-destruction: 0.48
  bone-pain: 0.85
  bone-scan-uptake: 0.78
  bony-mass: 0.45
  cd68-positive: 0.62
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.7
  course-weeks: 0.23
  deep-soft-tissue-mass: 0.27
  epiphyseal-lytic-lesion: 0.82
  expansile-bone-lesion: 0.72
  fdg-avid-lesion: 0.7
  fluid-fluid-levels: 0.14
  foamy-histiocytes: 0.15
  gait-disturbance: 0.22
  h3-g34w: 0.9
  hemosiderin-laden-tissue: 0.28
  heterogeneous-mass: 0.4
  hip-pain: 0.08
  joint-effusion: 0.14
  joint-pain: 0.62
  knee-pain: 0.5
  knee-swelling: 0.3
  leg-pain: 0.35
  limb-swelling: 0.48
  local-tenderness: 0.55
  lung-metastases: 0.03
  lytic-bone-lesions: 0.94
  multinucleated-giant-cells: 0.95
  night-pain: 0.2
  osteoclast-like-giant-cells: 0.95
  p40-p63-positive: 0.5
  painful-mass: 0.35
  pathologic-fracture: 0.15
  radicular-pain: 0.06
  reduced-joint-motion: 0.42
  sacral-mass: 0.06
  shoulder-pain: 0.06
  slow-growing-mass: 0.3
  spindle-cells: 0.45
  unable-to-bear-weight: 0.14
  worse-with-use: 0.35
  wrist-pain: 0.12
  wrist-swelling: 0.1
