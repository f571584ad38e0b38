# yaml-language-server: $schema=../../schema/disease.json
name: Neurofibromatosis type 1
synonyms: [NF1, von Recklinghausen disease, peripheral neurofibromatosis]
mondo: MONDO:0018975
icd10cm: [Q85.01, Q85.00]
prior: 0.000025
ages: {"<15": 2.5, 15-44: 1.2, 45-64: 0.5, 65+: 0.2}
urgency: routine
course: chronic
risks:
  family-similar-illness: 12
  known-neurocutaneous-syndrome: 200
findings:
  cafe-au-lait-spots: 0.94
  course-months: 0.92
  nf1-mutation: 0.92
  skinfold-freckling: 0.78
  symptoms-since-childhood: 0.75
  neurofibromas: 0.72
  lisch-nodules: 0.65
  wavy-spindle-cells: 0.55
  s100-positive: 0.52
  learning-difficulty: 0.45
  subcutaneous-nodules: 0.42
  nerve-sheath-mass: 0.42
  soft-subcutaneous-lump: 0.35
  slow-growing-mass: 0.35
  macrocephaly: 0.32
  poor-concentration: 0.3
  short-stature: 0.25
  scoliosis: 0.25
  headache: 0.25
  developmental-delay: 0.2
  elevated-blood-pressure: 0.14
  pruritus: 0.14
  optic-nerve-enhancement: 0.12
  vision-loss: 0.1
  course-weeks: 0.06
  bone-bowing: 0.06
  seizure: 0.06
  proptosis: 0.06
  limb-overgrowth: 0.06
  early-puberty: 0.03
  course-days: 0.02
