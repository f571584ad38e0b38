# yaml-language-server: $schema=../../schema/disease.json
name: Malignant peripheral nerve sheath tumor
synonyms: [MPNST, malignant schwannoma, neurofibrosarcoma, neurogenic sarcoma, malignant triton tumor]
mondo: MONDO:0017827
icd10cm: [C47]
expected: 0.000004
ages: {"<15": 0.3, 15-44: 1.3, 45-64: 1.1, 65+: 1}
urgency: urgent
course: chronic
risks:
  known-neurocutaneous-syndrome: 300
  radiation-therapy: 6
findings:
  abdominal-mass: 0.1
  arm-pain: 0.15
  back-pain: 0.16
  bone-destruction: 0.16
  burning-pain: 0.2
  cafe-au-lait-spots: 0.42
  cd34-positive: 0.25
  chest-pain: 0.08
  chest-wall-mass: 0.08
  cord-compression-on-imaging: 0.07
  course-days: 0.03
  course-months: 0.72
  course-weeks: 0.25
  deep-soft-tissue-mass: 0.75
  epithelioid-tumor-cells: 0.1
  fascicular-pattern: 0.68
  fdg-avid-lesion: 0.85
  foot-drop: 0.07
  h3k27me3-loss: 0.58
  hard-fixed-mass: 0.35
  heterogeneous-mass: 0.72
  high-mitotic-activity: 0.82
  infiltrative-mass: 0.38
  leg-pain: 0.25
  limb-swelling: 0.3
  local-invasion: 0.38
  lung-metastases: 0.16
  muscle-atrophy: 0.12
  muscle-weakness: 0.28
  myxoid-stroma: 0.25
  myxoma-histology: 0.3
  neck-mass: 0.12
  nerve-sheath-mass: 0.58
  neurofibromas: 0.42
  nf1-mutation: 0.4
  night-pain: 0.2
  nuclear-pleomorphism: 0.72
  painful-mass: 0.55
  painless-mass: 0.3
  paresthesia: 0.35
  posterior-mediastinal-mass: 0.1
  radicular-pain: 0.32
  rapidly-growing-mass: 0.58
  retroperitoneal-mass: 0.12
  rhabdomyoblasts: 0.07
  s100-positive: 0.55
  sensory-loss: 0.25
  skinfold-freckling: 0.3
  spindle-cells: 0.93
  tumor-necrosis: 0.62
  vimentin-positive: 0.68
  wavy-spindle-cells: 0.52
  weight-loss: 0.16
