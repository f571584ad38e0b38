# yaml-language-server: $schema=../../schema/disease.json
name: Ewing sarcoma
synonyms: [Ewing's sarcoma, Ewing tumor, peripheral primitive neuroectodermal tumor, Askin tumor, extraskeletal Ewing sarcoma]
mondo: MONDO:0012817
icd10cm: [C40, C41]
expected: 0.000008
ages: {"<15": 2.6, 15-44: 1.3, 45-64: 0.1, 65+: 0.03}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
findings:
  abdominal-mass: 0.07
  anemia: 0.27
  anorexia: 0.15
  arm-pain: 0.12
  back-pain: 0.18
  bone-destruction: 0.7
  bone-marrow-edema: 0.5
  bone-metastases: 0.1
  bone-pain: 0.78
  bone-scan-uptake: 0.78
  bony-mass: 0.38
  cd99-positive: 0.94
  chest-wall-mass: 0.13
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.62
  course-weeks: 0.32
  deep-soft-tissue-mass: 0.68
  dyspnea: 0.08
  ewsr1-rearrangement: 0.9
  fatigue: 0.25
  fdg-avid-lesion: 0.85
  fever: 0.25
  gait-disturbance: 0.22
  glycogen-accumulation: 0.35
  heterogeneous-mass: 0.55
  high-alkaline-phosphatase: 0.2
  high-crp: 0.4
  high-esr: 0.45
  high-ldh: 0.42
  high-mitotic-activity: 0.52
  hip-pain: 0.2
  knee-pain: 0.12
  leg-pain: 0.38
  leg-weakness: 0.08
  leukocytosis: 0.2
  limb-swelling: 0.42
  local-invasion: 0.4
  local-tenderness: 0.52
  lung-metastases: 0.17
  lytic-bone-lesions: 0.68
  marrow-infiltration: 0.08
  night-pain: 0.4
  onion-skin-periosteum: 0.42
  painful-mass: 0.48
  pathologic-fracture: 0.09
  periosteal-reaction: 0.58
  pleural-effusion: 0.07
  radicular-pain: 0.1
  rapidly-growing-mass: 0.35
  reduced-joint-motion: 0.22
  rib-pain: 0.1
  rosettes: 0.17
  sclerotic-bone-lesions: 0.22
  skin-warmth: 0.17
  small-round-blue-cells: 0.94
  spinal-epidural-mass: 0.07
  sunburst-periosteum: 0.15
  tumor-necrosis: 0.42
  vimentin-positive: 0.58
  weight-loss: 0.22
