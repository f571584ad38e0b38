# yaml-language-server: $schema=../../schema/disease.json
name: Chordoma
synonyms: [sacral chordoma, clival chordoma, notochordal sarcoma, chondroid chordoma]
mondo: MONDO:0008978
icd10cm: [C41.0, C41.2, C41.4]
expected: 0.000003
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.6, 65+: 2}
usual_ages: {from: 21, to: 79}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  cauda-equina-syndrome: 0.1
findings:
  abduction-deficit: 0.2
  bone-destruction: 0.85
  buttock-pain: 0.25
  calcified-mass: 0.35
  chronic-nasal-obstruction: 0.05
  coccyx-pain: 0.32
  constipation: 0.22
  cord-compression-on-imaging: 0.12
  course-days: 0.01
  course-months: 0.9
  course-weeks: 0.09
  cranial-nerve-palsy: 0.28
  cytokeratin-positive: 0.88
  deep-pelvic-tumor: 0.15
  deep-soft-tissue-mass: 0.3
  diplopia: 0.25
  dysphagia: 0.09
  ema-positive: 0.82
  epithelioid-tumor-cells: 0.35
  facial-numbness: 0.07
  fdg-avid-lesion: 0.3
  gait-disturbance: 0.12
  headache: 0.28
  heterogeneous-mass: 0.6
  high-mitotic-activity: 0.2
  infiltrative-mass: 0.2
  leg-radiation: 0.18
  leg-weakness: 0.14
  local-invasion: 0.45
  low-back-pain: 0.45
  lower-cranial-nerve-signs: 0.08
  lytic-bone-lesions: 0.7
  myxoid-stroma: 0.7
  myxoma-histology: 0.15
  nasopharyngeal-mass: 0.06
  neck-pain: 0.15
  night-pain: 0.2
  nuclear-pleomorphism: 0.2
  pain-on-sitting: 0.18
  paresthesia: 0.17
  physaliphorous-cells: 0.94
  presacral-mass: 0.25
  progressive-course: 0.5
  radicular-pain: 0.25
  rectal-mass: 0.17
  s100-positive: 0.75
  sacral-mass: 0.45
  saddle-numbness: 0.12
  skull-base-mass: 0.35
  slow-growing-mass: 0.32
  sphincter-dysfunction: 0.17
  spinal-epidural-mass: 0.2
  tumor-necrosis: 0.17
  urinary-incontinence: 0.1
  urinary-retention: 0.1
  vimentin-positive: 0.58
  vision-loss: 0.08
