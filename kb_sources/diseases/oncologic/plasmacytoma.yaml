# yaml-language-server: $schema=../../schema/disease.json
name: Plasmacytoma
synonyms: [solitary plasmacytoma, extramedullary plasmacytoma, solitary bone plasmacytoma, solitary myeloma]
mondo: MONDO:0005615
icd10cm: [C90.2, C90.3]
expected: 0.00001
ages: {"<15": 0.005, 15-44: 0.25, 45-64: 1.7, 65+: 2.6}
usual_ages: {from: 38, to: 81}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
causes:
  metastatic-spinal-cord-compression: 0.12
  vertebral-compression-fracture: 0.15
risks:
  known-myeloma: 60
findings:
  abnormal-free-light-chains: 0.45
  amyloid-deposits: 0.08
  back-pain: 0.38
  bence-jones-protein: 0.16
  bone-destruction: 0.55
  bone-pain: 0.55
  bony-mass: 0.24
  cd138-positive: 0.94
  cd56-positive: 0.42
  chest-wall-mass: 0.11
  clonal-b-cells: 0.9
  cord-compression-on-imaging: 0.12
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.65
  course-weeks: 0.28
  deep-soft-tissue-mass: 0.42
  diplopia: 0.04
  ema-positive: 0.4
  epistaxis: 0.09
  expansile-bone-lesion: 0.42
  fdg-avid-lesion: 0.85
  headache: 0.1
  heterogeneous-mass: 0.2
  high-beta-2-microglobulin: 0.2
  high-esr: 0.3
  high-total-protein: 0.12
  hip-pain: 0.1
  hoarseness: 0.04
  hypervascular-mass: 0.15
  infiltrative-mass: 0.2
  jaw-swelling: 0.05
  leg-weakness: 0.13
  liver-mass: 0.015
  local-invasion: 0.12
  local-tenderness: 0.35
  lung-mass: 0.025
  lymphoid-markers: 0.15
  lytic-bone-lesions: 0.65
  mediastinal-mass: 0.03
  monoclonal-igg-or-iga: 0.45
  monoclonal-protein: 0.52
  nasal-mass: 0.13
  nasopharyngeal-mass: 0.06
  neck-mass: 0.04
  neck-pain: 0.08
  night-pain: 0.22
  oral-mass: 0.06
  orbital-mass: 0.015
  painful-mass: 0.25
  painless-mass: 0.27
  paresthesia: 0.12
  pathologic-fracture: 0.2
  plasma-cell-sheets: 0.95
  radicular-pain: 0.16
  renal-mass: 0.015
  restricted-diffusion: 0.2
  retroperitoneal-mass: 0.03
  rib-pain: 0.12
  sacral-mass: 0.05
  shoulder-pain: 0.07
  skull-base-mass: 0.05
  slow-growing-mass: 0.27
  small-bowel-mass: 0.015
  spinal-epidural-mass: 0.15
  unilateral-nasal-obstruction: 0.12
  vertebral-compression-fracture: 0.17
  weight-loss: 0.1
