# yaml-language-server: $schema=../../schema/disease.json
name: Infantile fibrosarcoma
synonyms: [congenital fibrosarcoma, congenital infantile fibrosarcoma, NTRK-rearranged infantile fibrosarcoma]
mondo: MONDO:0004557
icd10cm: [C49]
expected: 0.00000025
ages: {"<15": 6, 15-44: 0.02, 45-64: 0.01, 65+: 0.01}
usual_ages: {from: 0, to: 3}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  abdominal-mass: 0.1
  anemia: 0.2
  bleeding-skin-lesion: 0.13
  bone-destruction: 0.12
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.43
  course-weeks: 0.43
  deep-soft-tissue-mass: 0.75
  etv6-ntrk3: 0.72
  fascicular-pattern: 0.68
  herringbone-pattern: 0.48
  heterogeneous-mass: 0.62
  high-mitotic-activity: 0.65
  hypervascular-mass: 0.48
  infiltrative-mass: 0.32
  limb-swelling: 0.5
  newborn: 0.35
  onset-at-birth: 0.48
  painless-mass: 0.65
  prenatal-detection: 0.17
  rapidly-growing-mass: 0.72
  sarcoma-histology: 0.55
  sma-positive: 0.25
  spindle-cells: 0.92
  staghorn-vessels: 0.25
  tumor-necrosis: 0.32
  ulcerated-skin-lesion: 0.2
  vimentin-positive: 0.55
  violaceous-lesions: 0.27
