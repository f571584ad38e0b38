# yaml-language-server: $schema=../../schema/disease.json
name: Down syndrome
synonyms: [trisomy 21, Down's syndrome, trisomy 21 syndrome]
mondo: MONDO:0008608
icd10cm: [Q90]
prior: 0.00004
ages: {"<15": 6, 15-44: 0.6, 45-64: 0.3, 65+: 0.02}
urgency: routine
course: chronic
causes:
  duodenal-atresia: 0.04
  ventricular-septal-defect: 0.18
  hypothyroidism: 0.15
risks:
  newborn: 20
findings:
  trisomy-21: 0.95
  dysmorphic-features: 0.92
  course-months: 0.8
  upslanting-eyes: 0.8
  hypotonia: 0.8
  onset-at-birth: 0.8
  developmental-delay: 0.78
  flat-facial-profile: 0.75
  flat-nasal-bridge: 0.68
  intellectual-disability: 0.68
  epicanthal-folds: 0.6
  joint-hypermobility: 0.58
  speech-delay: 0.58
  short-stature: 0.58
  low-set-ears: 0.52
  protruding-tongue: 0.52
  short-fingers: 0.52
  single-palmar-crease: 0.48
  clinodactyly: 0.48
  abnormal-skull-shape: 0.45
  floppy-infant: 0.45
  increased-nuchal-translucency: 0.45
  heart-murmur: 0.42
  hearing-loss: 0.38
  poor-moro: 0.35
  poor-feeding: 0.32
  snoring: 0.32
  echo-ventricular-shunt: 0.3
  echo-atrial-shunt: 0.3
  recurrent-ear-infections: 0.3
  microcephaly: 0.25
  webbed-neck: 0.25
  eye-misalignment: 0.25
  constipation: 0.25
  high-tsh: 0.2
