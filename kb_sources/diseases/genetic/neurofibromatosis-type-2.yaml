# yaml-language-server: $schema=../../schema/disease.json
name: Neurofibromatosis type 2
synonyms: [NF2, NF2-related schwannomatosis, bilateral acoustic neurofibromatosis, central neurofibromatosis]
mondo: MONDO:0007039
icd10cm: [Q85.02]
prior: 0.000002
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.5, 65+: 0.1}
urgency: routine
course: chronic
causes:
  meningioma: 0.45
risks:
  family-similar-illness: 8
  family-hearing-loss: 6
findings:
  course-months: 0.93
  bilateral-vestibular-tumors: 0.88
  cerebellopontine-mass: 0.88
  sensorineural-hearing-loss: 0.8
  nf2-mutation: 0.8
  progressive-hearing-loss: 0.65
  antoni-pattern: 0.62
  s100-positive: 0.58
  tinnitus: 0.55
  intradural-mass: 0.55
  cataract: 0.52
  bilateral-hearing-loss: 0.48
  dural-based-mass: 0.48
  gait-disturbance: 0.42
  nerve-sheath-mass: 0.42
  dizziness: 0.38
  subcutaneous-nodules: 0.38
  headache: 0.32
  cafe-au-lait-spots: 0.28
  blurred-vision: 0.25
  facial-weakness: 0.22
  muscle-weakness: 0.22
  vertigo: 0.18
  facial-numbness: 0.14
  seizure: 0.08
  course-weeks: 0.07
