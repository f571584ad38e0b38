# yaml-language-server: $schema=../../schema/disease.json
name: Pyogenic granuloma
synonyms:
  - lobular capillary hemangioma
  - granuloma pyogenicum
  - pregnancy tumor
  - granuloma gravidarum
  - eruptive hemangioma
mondo: MONDO:0022096
icd10cm: [L98.0]
expected: 0.00003
ages: {"<15": 1.5, 15-44: 1.3, 45-64: 0.7, 65+: 0.4}
usual_ages: {from: 3, to: 68}
sexes: {male: 1, female: 1.2}
urgency: routine
course: acute
risks:
  hand-injury: 2
  kinase-inhibitor-use: 4
  poor-dentition: 1.5
  pregnancy: 5
  retinoid-use: 5
  skin-break: 4
findings:
  bland-cytology: 0.6
  bleeding-skin-lesion: 0.8
  cd34-positive: 0.8
  chronic-inflammatory-infiltrate: 0.5
  circumscribed-mass: 0.35
  collarette-scale: 0.15
  course-days: 0.18
  course-hours: 0.01
  course-months: 0.23
  course-weeks: 0.58
  endothelial-markers: 0.85
  enlarging-skin-lesion: 0.6
  epistaxis: 0.04
  gingival-mass: 0.2
  gum-bleeding: 0.15
  gum-swelling: 0.12
  hand-rash: 0.12
  hypervascular-mass: 0.6
  lobular-capillary-proliferation: 0.95
  local-tenderness: 0.15
  nail-fold-swelling: 0.06
  nasal-mass: 0.03
  oral-mass: 0.24
  painless-mass: 0.55
  papules: 0.25
  rapidly-growing-mass: 0.45
  rapidly-growing-skin-nodule: 0.58
  red-vascular-nodule: 0.9
  skin-crusting: 0.22
  skin-growth: 0.85
  skin-nodule: 0.68
  sun-exposed-site-lesion: 0.22
  ulcerated-skin-lesion: 0.35
