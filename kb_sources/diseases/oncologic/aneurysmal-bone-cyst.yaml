# yaml-language-server: $schema=../../schema/disease.json
name: Aneurysmal bone cyst
synonyms: [aneurysmal cyst of bone, primary aneurysmal bone cyst, solid aneurysmal bone cyst]
mondo: MONDO:0018815
icd10cm: [M85.5]
expected: 0.000006
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.1, 65+: 0.03}
usual_ages: {from: 5, to: 38}
urgency: routine
course: chronic
findings:
  arm-pain: 0.16
  back-pain: 0.16
  bland-cytology: 0.5
  blood-filled-spaces: 0.9
  bone-destruction: 0.2
  bone-marrow-edema: 0.3
  bone-pain: 0.8
  bone-scan-uptake: 0.6
  bone-tenderness: 0.45
  bony-mass: 0.52
  circumscribed-mass: 0.4
  cord-compression-on-imaging: 0.06
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.58
  course-weeks: 0.32
  cystic-mass: 0.6
  eccentric-metaphyseal-lesion: 0.35
  expansile-bone-lesion: 0.88
  fluid-fluid-levels: 0.78
  gait-disturbance: 0.18
  hemosiderin-laden-tissue: 0.42
  hip-pain: 0.1
  jaw-swelling: 0.07
  knee-pain: 0.17
  leg-pain: 0.35
  leg-weakness: 0.05
  limb-swelling: 0.42
  local-tenderness: 0.52
  lytic-bone-lesions: 0.92
  multilocular-jaw-lucency: 0.04
  neck-pain: 0.06
  night-pain: 0.15
  osteoclast-like-giant-cells: 0.8
  osteoid-nidus-histology: 0.3
  painful-mass: 0.3
  painless-mass: 0.12
  pathologic-fracture: 0.15
  periosteal-reaction: 0.15
  rapidly-growing-mass: 0.2
  reduced-joint-motion: 0.25
  scoliosis: 0.04
  shoulder-pain: 0.07
  solid-cystic-mass: 0.3
  spindle-cells: 0.42
  usp6-rearrangement: 0.65
