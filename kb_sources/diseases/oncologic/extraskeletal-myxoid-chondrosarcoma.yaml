# yaml-language-server: $schema=../../schema/disease.json
name: Extraskeletal myxoid chondrosarcoma
synonyms: [chordoid sarcoma, extraskeletal myxoid chondrosarcoma of soft tissue, NR4A3-rearranged sarcoma]
mondo: MONDO:0012825
icd10cm: [C49]
expected: 0.0000003
ages: {"<15": 0.05, 15-44: 0.7, 45-64: 1.8, 65+: 1.2}
usual_ages: {from: 26, to: 78}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  chondromyxoid-stroma: 0.42
  circumscribed-mass: 0.48
  course-months: 0.93
  course-weeks: 0.07
  deep-soft-tissue-mass: 0.88
  epithelioid-tumor-cells: 0.32
  ewsr1-rearrangement: 0.52
  fdg-avid-lesion: 0.25
  heterogeneous-mass: 0.58
  leg-pain: 0.22
  limb-swelling: 0.42
  lung-metastases: 0.25
  myxoid-stroma: 0.9
  neuroendocrine-markers: 0.22
  nr4a3-rearrangement: 0.7
  painful-mass: 0.38
  painless-mass: 0.52
  periarticular-mass: 0.25
  reduced-joint-motion: 0.13
  rhabdoid-cells: 0.1
  s100-positive: 0.3
  sarcoma-histology: 0.58
  slow-growing-mass: 0.75
  spindle-cells: 0.45
  stellate-cells: 0.15
  tumor-necrosis: 0.27
  vimentin-positive: 0.6
